#include "src/app/record/recording_clock.h"

namespace framelens::app {

using namespace std::chrono_literals;
using HostClock = std::chrono::steady_clock;

void RecordingClock::start(device::Shell& shell, const std::string& package, const Task& task) {
    const device::Clocks clocks = device::readClocks(shell, package, task);
    if (!clocks.asleep) {
        throw Error({.cause = "The phone does not say how long it has slept, so nothing can be "
                              "timed against its frames.",
                     .remedy = "Start the app, and check that \"adb shell dumpsys meminfo\" prints "
                               "a line with Uptime and Realtime."});
    }
    const Nanos boot = device::readBootTime(shell, task);
    const std::scoped_lock lock(m_mutex);
    m_package = package;
    m_asleep = *clocks.asleep;
    m_origin = boot - m_asleep;
    m_wallOrigin = clocks.wallAtBoot ? std::optional(*clocks.wallAtBoot + boot) : std::nullopt;
    m_boot = boot;
    m_nowReadAt = m_bootReadAt = HostClock::now();
    m_isJoined = true;
}

RecordingClock::Reading RecordingClock::read(device::Shell& shell, const Task& task) {
    constexpr Nanos longestSilence = 1s; // In a longer one, the phone may have slept.
    std::unique_lock lock(m_mutex);
    const Nanos before = m_boot;
    const HostTime readAt = m_bootReadAt;
    lock.unlock();
    const Nanos boot = device::readBootTime(shell, task);
    lock.lock();
    // A phone that was away for long may be up for longer than it had been, but not for longer
    // than it was away.
    const Nanos away = HostClock::now() - readAt;
    m_hasRebooted = m_hasRebooted || boot < before || boot < away;
    if (m_hasRebooted) {
        throw Rebooted();
    }
    m_isJoined = m_isJoined && boot - m_boot <= longestSilence;
    if (boot >= m_boot) {
        m_boot = boot;
        m_bootReadAt = HostClock::now();
        if (m_isJoined) {
            m_now = boot - m_asleep - m_origin;
            m_nowReadAt = m_bootReadAt;
        }
    }
    return {boot, m_isJoined ? std::optional(m_asleep) : std::nullopt};
}

Nanos RecordingClock::readMonotonic(device::Shell& shell, const Task& task) {
    constexpr Nanos readingError = 3ms;
    if (const std::optional<Nanos> time = read(shell, task).monotonic()) {
        return *time;
    }
    const device::Clocks clocks = device::readClocks(shell, m_package, task);
    const Nanos boot = read(shell, task).boot;
    const std::scoped_lock lock(m_mutex);
    if (clocks.asleep && *clocks.asleep - m_asleep > readingError) {
        m_asleep = *clocks.asleep;
        m_hasSlept = true;
    }
    m_isJoined = clocks.asleep.has_value();
    return boot - m_asleep;
}

Nanos RecordingClock::origin() const {
    const std::scoped_lock lock(m_mutex);
    return m_origin;
}

std::optional<Nanos> RecordingClock::wallOrigin() const {
    const std::scoped_lock lock(m_mutex);
    return m_wallOrigin;
}

bool RecordingClock::hasSlept() const {
    const std::scoped_lock lock(m_mutex);
    return m_hasSlept;
}

Nanos RecordingClock::now() const {
    const std::scoped_lock lock(m_mutex);
    return m_nowReadAt ? m_now + (HostClock::now() - *m_nowReadAt) : 0ns;
}

} // namespace framelens::app
