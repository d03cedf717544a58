#include "framelens/device/facts.h"

#include "framelens/core/text.h"
#include "src/device/reply_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace framelens::device {
namespace {

constexpr std::int64_t mostSeconds = 9'000'000'000; // What Nanos can hold.

/// "12.34" exactly; a double would round the digits of a date.
std::optional<Nanos> decimalSeconds(std::string_view word) {
    const std::size_t point = word.find('.');
    if (point == word.npos || point + 1 == word.size()) {
        return std::nullopt;
    }
    std::string digits(word.substr(point + 1));
    digits.resize(9, '0');
    const auto whole = integerOf(word.substr(0, point));
    const auto fraction = integerOf(digits);
    if (!whole || !fraction || *whole < 0 || *whole > mostSeconds || *fraction < 0) {
        return std::nullopt;
    }
    return std::chrono::seconds(*whole) + Nanos(*fraction);
}

bool isPackageName(std::string_view name) {
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    return !name.empty() && isLetter(name.front()) && std::ranges::all_of(name, [&](char c) {
        return isLetter(c) || (c >= '0' && c <= '9') || c == '.' || c == '_';
    });
}

std::string property(Shell& shell, std::string_view name, const Task& task) {
    const Reply reply = shell.run(fmt::format("getprop {}", name), task);
    return reply.status == 0 ? std::string(trimmed(reply.text)) : "";
}

std::optional<Nanos> readTimeAsleep(Shell& shell, const std::string& package, const Task& task) {
    // These print the line only for a process that runs. The last always does, but is slow.
    const std::array<std::string, 4> dumps{"gfxinfo " + shellWord(package), "gfxinfo system",
                                           "meminfo " + shellWord(package), "meminfo"};
    for (const std::string& dump : dumps) {
        if (const auto asleep = parseTimeAsleep(shell.run("dumpsys " + dump, task).text)) {
            return asleep;
        }
    }
    return std::nullopt;
}

} // namespace

DeviceFacts readDeviceFacts(Shell& shell, const Task& task) {
    return {property(shell, "ro.product.model", task),
            property(shell, "ro.build.version.release", task)};
}

AppFacts readAppFacts(Shell& shell, const std::string& package, const Task& task) {
    const std::string remedy = "`adb shell pm list packages` lists the names of its apps.";
    if (!isPackageName(package)) {
        throw Error({.cause = fmt::format("\"{}\" is not the name of a package.", package),
                     .remedy = "Give one such as com.example.shop; " + remedy});
    }
    // All are listed, since any of them may share the uid.
    auto app = parsePackageList(shell.run("pm list packages -U", task).text, package);
    if (!app) {
        app = parsePackageList(shell.run("pm list packages", task).text, package);
    }
    if (!app) {
        throw Error({.cause = fmt::format("{} is not installed on the phone.", package),
                     .remedy = "Install it, or check its spelling; " + remedy});
    }
    const std::string word = shellWord(package);
    app->version = parseAppVersion(shell.run("dumpsys package " + word, task).text);
    app->launchActivity = parseLaunchActivity(
        shell
            .run("cmd package resolve-activity --brief -c android.intent.category.LAUNCHER " + word,
                 task)
            .text,
        package);
    return *app;
}

Nanos requireBootTime(std::string_view reply) {
    if (const auto time = parseBootTime(reply)) {
        return *time;
    }
    throw Error({.cause = "The phone does not tell its time: /proc/uptime cannot be read.",
                 .remedy = "Restart the phone, or record on another."});
}

Nanos readBootTime(Shell& shell, const Task& task) {
    return requireBootTime(shell.run(bootTimeCommand, task).text);
}

Clocks readClocks(Shell& shell, const std::string& package, const Task& task) {
    Clocks clocks{.asleep = readTimeAsleep(shell, package, task)};
    const Reply reply = shell.run(fmt::format("date +%s.%N; {}", bootTimeCommand), task);
    clocks.boot = requireBootTime(reply.text);
    if (const auto wall = parseWallClock(reply.text)) {
        clocks.wallAtBoot = *wall - clocks.boot;
    }
    return clocks;
}

std::optional<Nanos> parseBootTime(std::string_view text) {
    for (const std::string_view line : linesOf(text)) {
        if (const auto words = wordsOf(line); words.size() == 2 && decimalSeconds(words[1])) {
            return decimalSeconds(words[0]);
        }
    }
    return std::nullopt;
}

std::optional<Nanos> parseTimeAsleep(std::string_view text) {
    constexpr std::int64_t readingError = 3; // The two are read one after the other.
    const auto awake = integerOf(wordAfter(text, "Uptime:"));
    const auto sinceBoot = integerOf(wordAfter(text, "Realtime:"));
    if (!awake || !sinceBoot || *awake < 0 || *sinceBoot > mostSeconds * 1000 ||
        *sinceBoot + readingError < *awake) {
        return std::nullopt;
    }
    return std::chrono::milliseconds(std::max<std::int64_t>(0, *sinceBoot - *awake));
}

std::optional<Nanos> parseWallClock(std::string_view text) {
    const std::vector<std::string_view> lines = linesOf(text);
    return lines.empty() || wordsOf(lines.front()).size() != 1 ? std::nullopt
                                                               : decimalSeconds(lines.front());
}

std::optional<AppFacts> parsePackageList(std::string_view text, std::string_view package) {
    std::optional<AppFacts> app;
    std::vector<std::int64_t> others;
    for (const std::string_view line : linesOf(text)) {
        // With several users the uids are a list, and the first is the owner's.
        const auto uid = integerOf(wordAfter(line, " uid:"));
        if (wordAfter(line, "package:") == package) {
            app = AppFacts{.package = std::string(package),
                           .uid = uid ? std::optional(static_cast<int>(*uid)) : std::nullopt};
        } else if (uid) {
            others.push_back(*uid);
        }
    }
    if (app && app->uid) {
        app->sharesUid = std::ranges::count(others, *app->uid) > 0;
    }
    return app;
}

std::string parseAppVersion(std::string_view text) {
    // An updated system app is listed before the version that it replaces.
    const std::string_view name = valueOf(text, "versionName=").value_or("");
    return std::string(name.empty() || name == "null" ? wordAfter(text, "versionCode=") : name);
}

std::string parseLaunchActivity(std::string_view text, std::string_view package) {
    const std::string start = std::string(package) + '/';
    const auto activity = valueOf(text, start);
    return activity && !activity->empty() ? start + std::string(*activity) : "";
}

} // namespace framelens::device
