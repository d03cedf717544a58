#include "framelens/core/text.h"
#include "framelens/device/adb.h"
#include "src/device/adb/complaint.h"
#include "src/device/adb/process.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <sstream>

namespace framelens::device {
namespace {

namespace fs = std::filesystem;

/// The first call may have to start adb's server.
constexpr Nanos serverPatience = std::chrono::seconds{30};

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool isProgram(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0;
}

std::optional<fs::path> onPath(const std::string& name) {
    std::istringstream folders(environment("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (!folder.empty() && isProgram(fs::path(folder) / name)) {
            return fs::absolute(fs::path(folder) / name);
        }
    }
    return std::nullopt;
}

/// A serial found over Wi-Fi may hold spaces, so the state marks where it ends.
std::optional<DeviceEntry> deviceIn(std::string line) {
    static constexpr std::array states{"device",      "unauthorized", "offline", "no permissions",
                                       "authorizing", "connecting",   "host",    "recovery",
                                       "bootloader",  "sideload",     "rescue",  "detached",
                                       "unknown"};
    std::ranges::replace(line, '\t', ' ');
    line = std::string(trimmed(line)) + " ";
    DeviceEntry entry;
    std::size_t serialEnd = std::string::npos;
    for (const std::string state : states) {
        if (const std::size_t at = line.find(" " + state + " "); at < serialEnd) {
            serialEnd = at;
            entry.state = state;
        }
    }
    if (entry.state.empty()) {
        return std::nullopt;
    }
    entry.serial = trimmed(std::string_view(line).substr(0, serialEnd));
    constexpr std::string_view modelKey = " model:";
    if (const std::size_t at = line.find(modelKey); entry.isReady() && at != std::string::npos) {
        const std::size_t start = at + modelKey.size();
        entry.model = line.substr(start, line.find(' ', start) - start);
        std::ranges::replace(entry.model, '_', ' ');
    }
    return entry;
}

std::string namesOf(const std::vector<DeviceEntry>& devices) {
    std::string names;
    for (const DeviceEntry& device : devices) {
        const std::string& detail = device.isReady() ? device.model : device.state;
        addToList(names, device.serial + (detail.empty() ? "" : " (" + detail + ")"));
    }
    return names;
}

} // namespace

Problem noDeviceProblem() {
    return {.cause = "No Android device is connected.",
            .remedy = "Plug one in with a data cable, and turn on USB debugging in its Developer "
                      "options."};
}

Problem problemWith(const DeviceEntry& device) {
    const std::string subject = "The device " + device.serial;
    if (device.state == "unauthorized" || device.state == "authorizing") {
        return {.cause = subject + " has not authorised this computer.",
                .remedy = "Unlock it and accept \"Allow USB debugging?\". If it does not ask, "
                          "unplug it and plug it in again."};
    }
    if (device.state == "no permissions") {
        return {.cause = subject + " is connected, but you have no permission to use it.",
                .remedy = "Install Android's udev rules (android-sdk-platform-tools-common on "
                          "Debian), join the group plugdev, log in again and replug it."};
    }
    if (device.state == "offline" || device.state == "connecting") {
        return {.cause = subject + " is offline.",
                .remedy = "Unplug it and plug it in again, or run \"adb reconnect offline\"."};
    }
    return {.cause = subject + " is not running Android: its state is \"" + device.state + "\".",
            .remedy = "Restart it and wait for its home screen."};
}

fs::path findAdb() {
    const std::string chosen = environment("ADB");
    if (chosen.find('/') == std::string::npos) {
        if (const auto found = onPath(chosen.empty() ? "adb" : chosen)) {
            return *found;
        }
    } else if (isProgram(chosen)) {
        return fs::absolute(chosen);
    }
    if (chosen.empty()) {
        throw Error({.cause = "adb was not found.",
                     .remedy = "Install Android's platform-tools (the package adb on Debian) and "
                               "put adb on PATH, or set ADB to its path."});
    }
    throw Error({.cause = "ADB is set to \"" + chosen + "\", which is not a program.",
                 .remedy = "Set it to the path of the adb in Android's platform-tools, or unset "
                           "it to use the adb on PATH."});
}

std::vector<DeviceEntry> listDevices(const fs::path& adb, const Task& task) {
    Process process(adb, {"devices", "-l"});
    const bool hasEnded =
        process.readUntil([] { return false; }, serverPatience, task) == Process::Outcome::Ended;
    const std::size_t heading = process.output().find("List of devices attached");
    if (!hasEnded || !process.succeeded() || heading == std::string::npos) {
        throw Error({.file = adb,
                     .cause = (hasEnded ? "adb could not list the devices."
                                        : "adb did not list the devices in time.") +
                              complaintIn(process.errors()),
                     .remedy = "Check that \"adb devices\" works in a terminal; \"adb "
                               "kill-server\" often helps."});
    }
    std::vector<DeviceEntry> devices;
    std::istringstream lines(process.output().substr(heading));
    for (std::string line; std::getline(lines, line);) {
        if (auto entry = deviceIn(line)) {
            devices.push_back(std::move(*entry));
        }
    }
    return devices;
}

Phone choosePhone(const fs::path& adb, std::string_view serial, const Task& task) {
    const std::vector<DeviceEntry> devices = listDevices(adb, task);
    if (devices.empty()) {
        throw Error(noDeviceProblem());
    }
    if (serial.empty() && devices.size() > 1) {
        throw Error({.cause = "Several devices are connected: " + namesOf(devices) + ".",
                     .remedy = "Choose one with --serial."});
    }
    const auto chosen =
        serial.empty() ? devices.begin() : std::ranges::find(devices, serial, &DeviceEntry::serial);
    if (chosen == devices.end()) {
        throw Error({.cause = "No device has the serial \"" + std::string(serial) + "\".",
                     .remedy = "Plug it in, or choose among " + namesOf(devices) + "."});
    }
    if (!chosen->isReady()) {
        throw Error(problemWith(*chosen));
    }
    return {adb, *chosen};
}

} // namespace framelens::device
