#pragma once

#include "framelens/device/facts.h"

#include <mutex>

namespace framelens::app {

/// The phone's clocks have started over, so nothing more can be timed against the frames so far.
class Rebooted : public std::exception {};

/// Puts a phone's moments on the frames' clock, MONOTONIC. Any thread may use it.
class RecordingClock {
public:
    struct Reading {
        Nanos boot{};
        /// None while the phone may have slept since the clocks were last joined.
        std::optional<Nanos> asleep;

        std::optional<Nanos> monotonic() const {
            return asleep ? std::optional(boot - *asleep) : std::nullopt;
        }
    };

    /// Starts the recording's time. Throws Error if the phone does not tell its clocks.
    void start(device::Shell& shell, const std::string& package, const Task& task);

    /// Quick. Throws Rebooted, Disconnected and Cancelled.
    Reading read(device::Shell& shell, const Task& task);
    /// Like read(), but joins the clocks again where that is needed, which is slow.
    Nanos readMonotonic(device::Shell& shell, const Task& task);

    /// MONOTONIC at session time 0.
    Nanos origin() const;
    /// The time since 1970 at session time 0.
    std::optional<Nanos> wallOrigin() const;
    /// Whether the phone has slept since the start.
    bool hasSlept() const;

    /// The session time, from the last reading and this computer's clock; 0 before the start.
    Nanos now() const;

private:
    using HostTime = std::chrono::steady_clock::time_point;

    mutable std::mutex m_mutex;
    std::string m_package;
    Nanos m_origin{};
    std::optional<Nanos> m_wallOrigin;
    Nanos m_asleep{};
    Nanos m_boot{};
    HostTime m_bootReadAt;
    Nanos m_now{};
    std::optional<HostTime> m_nowReadAt;
    bool m_isJoined = false;
    bool m_hasSlept = false;
    bool m_hasRebooted = false;
};

} // namespace framelens::app
