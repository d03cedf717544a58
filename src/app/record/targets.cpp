#include "framelens/app/record.h"
#include "framelens/core/text.h"
#include "framelens/device/adb.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <ctime>
#include <set>
#include <sstream>

namespace framelens::app {
namespace {

bool isPackageLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '.' || letter == '_';
}

/// From "mCurrentFocus=Window{1a2b u0 com.x/com.x.Main}". Each display has such a line, and a
/// system window or "null" names no package.
std::string packageInFocus(const std::string& focusLines) {
    std::istringstream words(focusLines);
    for (std::string word; words >> word;) {
        const std::size_t slash = word.find('/');
        if (slash != std::string::npos &&
            std::ranges::all_of(word.substr(0, slash), isPackageLetter)) {
            return word.substr(0, slash);
        }
    }
    return {};
}

std::string localTimeText() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S", &parts)};
}

} // namespace

std::vector<RecordableDevice> recordableDevices(const Task& task) {
    std::vector<RecordableDevice> devices;
    for (const device::DeviceEntry& entry : device::listDevices(device::findAdb(), task)) {
        devices.push_back({.serial = entry.serial, .model = entry.model});
        if (!entry.isReady()) {
            devices.back().problem = device::problemWith(entry);
        }
    }
    if (devices.empty()) {
        throw Error(device::noDeviceProblem());
    }
    return devices;
}

InstalledApps installedApps(const std::string& serial, const Task& task) {
    device::Shell shell = device::choosePhone(device::findAdb(), serial, task).shell();
    // Of the hundreds of packages that come with a phone, only the one in front is offered.
    const device::Reply listed = shell.run("pm list packages -3", task);
    constexpr std::string_view prefix = "package:";
    std::set<std::string> packages;
    std::istringstream lines(listed.text);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(prefix)) {
            packages.emplace(trimmed(std::string_view(line).substr(prefix.size())));
        }
    }
    if (packages.empty() && listed.status != 0) {
        throw Error({.cause = "The device did not list its apps.",
                     .remedy = "Wait until it has started, unlock it and try again."});
    }
    const std::string inFront =
        packageInFocus(shell.run("dumpsys window | grep mCurrentFocus", task).text);
    if (!inFront.empty()) {
        packages.insert(inFront);
    }
    return {.packages = {packages.begin(), packages.end()}, .inFront = inFront};
}

std::filesystem::path newRecordingFolder(const std::filesystem::path& library,
                                         const std::string& package) {
    constexpr std::size_t longestName = 100;
    std::string name = package.empty() ? "recording" : package.substr(0, longestName);
    std::ranges::replace_if(name, [](char letter) { return !isPackageLetter(letter); }, '_');
    name += "-" + localTimeText();
    const std::filesystem::path parent = library.parent_path() / "recordings";
    std::filesystem::path folder = parent / name;
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(folder, ignored); ++copy) {
        folder = parent / (name + "-" + std::to_string(copy));
    }
    return folder;
}

} // namespace framelens::app
