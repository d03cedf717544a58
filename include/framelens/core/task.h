#pragma once

#include <functional>
#include <stop_token>

namespace framelens {

/// How a blocking call reports progress and learns that it should stop.
/// A default Task reports to nobody and never stops.
class Task {
public:
    using ProgressCallback = std::function<void(double fraction)>;

    Task() = default;
    Task(std::stop_token stop, ProgressCallback onProgress);

    /// Throws Cancelled once a stop is requested.
    void checkpoint() const;

    /// A checkpoint that also says how much is done, from 0 to 1.
    void report(double fraction) const;

    /// A Task for one step, whose 0 to 1 is this one's `from` to `to`.
    Task part(double from, double to) const;

private:
    std::stop_token m_stop;
    ProgressCallback m_onProgress;
};

} // namespace framelens
