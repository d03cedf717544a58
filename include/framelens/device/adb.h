#pragma once

#include "framelens/core/error.h"
#include "framelens/core/task.h"
#include "framelens/core/time.h"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// Runs the user's adb. Nothing here reads what a command on the phone prints.
namespace framelens::device {

/// The phone went away, or did not answer in time. It may come back.
class Disconnected : public Error {
public:
    using Error::Error;
};

struct DeviceEntry {
    std::string serial;
    std::string state; ///< As adb says: "device", "unauthorized", "offline", "no permissions".
    std::string model; ///< Empty unless the state is "device".

    bool isReady() const { return state == "device"; }
    bool operator==(const DeviceEntry&) const = default;
};

Problem noDeviceProblem();

/// Why a device that is not ready cannot be used, and what to do.
Problem problemWith(const DeviceEntry& device);

/// `text` as one word for the phone's shell, whatever it holds.
std::string shellWord(std::string_view text);

struct Reply {
    int status = 0;
    std::string text; ///< Standard output and error, with "\n" for "\r\n".
};

inline constexpr Nanos usualPatience = std::chrono::seconds{15};

/// One long-lived shell on the phone, for one thread. After Disconnected or Cancelled, the next
/// command opens another.
class Shell {
public:
    Shell(Shell&&) noexcept;
    Shell& operator=(Shell&&) noexcept;
    ~Shell();

    /// The whole reply, never part of one. Throws Disconnected and Cancelled.
    Reply run(std::string_view command, const Task& task = {}, Nanos patience = usualPatience);

private:
    friend class Phone;
    struct State;
    explicit Shell(std::unique_ptr<State> state);
    std::unique_ptr<State> m_state;
};

/// One device of one adb. A value that any thread may use; calls throw Disconnected and Cancelled.
class Phone {
public:
    Phone(std::filesystem::path adb, DeviceEntry entry);

    const DeviceEntry& entry() const { return m_entry; }
    Shell shell() const;
    /// The exact bytes that a command prints, through `exec-out`.
    std::string bytesOf(std::string_view command, const Task& task = {}) const;
    void pull(std::string_view remote, const std::filesystem::path& local,
              const Task& task = {}) const;

private:
    std::filesystem::path m_adb;
    DeviceEntry m_entry;
};

/// $ADB, else the adb on PATH. Throws Error.
std::filesystem::path findAdb();

std::vector<DeviceEntry> listDevices(const std::filesystem::path& adb, const Task& task = {});

/// The device with this serial or, if it is empty, the only one. Throws Error.
Phone choosePhone(const std::filesystem::path& adb, std::string_view serial, const Task& task = {});

} // namespace framelens::device
