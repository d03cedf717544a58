#include "framelens/core/error.h"
#include "framelens/core/text.h"
#include "src/importers/activity/traffic.h"
#include "src/importers/json/json_document.h"
#include "src/importers/text/date_stamp.h"

#include <fmt/core.h>

namespace framelens::importers {
namespace {

using namespace std::chrono_literals;

constexpr Nanos longestRequest = 24h;

/// None for -1, which is how HAR says that it does not apply.
std::optional<Nanos> lengthIn(JsonValue millis) {
    const std::optional<Nanos> length = millis.time(1ms);
    return length >= 0ns && length <= longestRequest ? length : std::nullopt;
}

std::optional<Nanos> lengthOf(JsonValue entry) {
    if (const auto whole = lengthIn(entry["time"])) {
        return whole;
    }
    std::optional<Nanos> sum;
    // "ssl" lies inside "connect".
    for (const char* phase : {"blocked", "dns", "connect", "send", "wait", "receive"}) {
        if (const auto length = lengthIn(entry["timings"][phase])) {
            sum = sum.value_or(0ns) + *length;
        }
    }
    return sum;
}

std::int64_t sizeIn(JsonValue bytes) {
    constexpr double largest = 1e13;
    const double size = bytes.number().value_or(0);
    return size > 0 && size < largest ? std::llround(size) : 0;
}

std::int64_t bytesOf(JsonValue response) {
    if (const std::int64_t transferred = sizeIn(response["_transferSize"]); transferred > 0) {
        return transferred;
    }
    const bool knowsBody = response["bodySize"].number() >= 0.0;
    return sizeIn(response["headersSize"]) +
           sizeIn(knowsBody ? response["bodySize"] : response["content"]["size"]);
}

bool cameFromCache(JsonValue entry) {
    const JsonValue response = entry["response"];
    const JsonValue flag = entry["_fromCache"];
    return !flag.text().empty() || flag.boolean() == true ||
           response["_transferSize"].number() == 0.0 ||
           (bytesOf(response) == 0 && sizeIn(response["content"]["size"]) > 0);
}

/// A failed request has the status 0, and a WebSocket, which lasts as long as its page, 101.
bool isDownload(JsonValue entry) {
    const std::string scheme = asciiLower(entry["request"]["url"].text().substr(0, 5));
    return entry["response"]["status"].number().value_or(200) >= 200 && scheme != "data:" &&
           scheme != "blob:" && scheme != "file:" && !cameFromCache(entry);
}

/// The usual message quotes the broken place, which may be a cookie.
JsonDocument documentOf(Faults& faults, const Task& task) {
    try {
        return {faults, task};
    } catch (const Error& failure) {
        Problem problem = failure.problem();
        if (problem.cause.find('"') != problem.cause.npos) {
            problem.cause = "The JSON is broken on this line.";
        }
        throw Error(std::move(problem));
    }
}

} // namespace

bool isHar(const Sample& sample) {
    return trimmed(sample.text).starts_with('{') && sample.contains("\"log\"") &&
           (sample.contains("\"startedDateTime\"") ||
            (sample.contains("\"creator\"") && sample.contains("\"entries\"")));
}

Traffic readHar(Faults& faults, const Task& task) {
    const JsonDocument document = documentOf(faults, task);
    const JsonValue entries = document.root()["log"]["entries"];
    if (!entries.isArray()) {
        faults.refuse("The file has no list of entries, as a HAR file does.",
                      "Save it again from the tool's network panel, or take it out of the folder.");
    }
    Traffic traffic{.resolution = 1s};
    std::size_t untimed = 0;
    entries.forEachElement([&](JsonValue entry) {
        const std::optional<ZonedTime> started = parseZonedTime(entry["startedDateTime"].text());
        const std::optional<Nanos> length = lengthOf(entry);
        if (!started || !length) {
            ++untimed;
            return;
        }
        if (!started->zone) {
            faults.warn("The times name no time zone, so it had to be guessed: UTC.");
        }
        if (started->utc % 1s != 0ns || entry["startedDateTime"].text().find('.') == 19) {
            traffic.resolution = 1ms;
        }
        const Nanos end = started->utc + *length;
        traffic.cover({started->utc, end});
        if (isDownload(entry)) {
            const Nanos receiving = lengthIn(entry["timings"]["receive"]).value_or(*length);
            traffic.downloads.push_back(
                {{end - std::min(receiving, *length), end}, bytesOf(entry["response"])});
        }
    });
    if (untimed > 0) {
        faults.warn(
            fmt::format("Left out {} with no start or length.", countText(untimed, "request")));
    }
    return traffic;
}

} // namespace framelens::importers
