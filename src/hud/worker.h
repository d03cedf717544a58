#pragma once

#include "src/hud/resource_meter.h"

#include <QThread>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace framelens::hud {

/// The HUD's one thread, which samples resources and writes recordings. As it does both, the CPU
/// reading leaves out the cost of both.
class Worker {
public:
    /// Without a reader, it only runs jobs.
    Worker(std::unique_ptr<ResourceReader> reader, Nanos interval);
    /// Finishes the jobs, and ends the thread.
    ~Worker();

    void post(std::function<void()> job);
    /// Returns once the jobs posted so far are done.
    void finishJobs();

    /// Sets CPU, MEM and GPU.
    void fill(Readings& readings);
    /// The samples since the last call.
    std::vector<ResourceSample> takeSamples();

private:
    void run();
    void sample();

    std::unique_ptr<ResourceReader> m_reader;
    Nanos m_interval;
    std::unique_ptr<QThread> m_thread;

    std::mutex m_mutex; ///< Guards all below.
    std::condition_variable m_wake;
    std::deque<std::function<void()>> m_jobs;
    bool m_isEnding = false;
    ResourceMeter m_meter;
    std::vector<ResourceSample> m_samples;
};

} // namespace framelens::hud
