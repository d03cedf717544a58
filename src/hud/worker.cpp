#include "src/hud/worker.h"

#include <future>
#include <utility>

namespace framelens::hud {

Worker::Worker(std::unique_ptr<ResourceReader> reader, Nanos interval)
    : m_reader(std::move(reader)),
      m_interval(interval),
      m_thread(QThread::create([this] { run(); })) {
    m_thread->setObjectName("FrameLens HUD");
    m_thread->start();
}

Worker::~Worker() {
    {
        const std::scoped_lock lock(m_mutex);
        m_isEnding = true;
    }
    m_wake.notify_one();
    m_thread->wait();
}

void Worker::post(std::function<void()> job) {
    {
        const std::scoped_lock lock(m_mutex);
        m_jobs.push_back(std::move(job));
    }
    m_wake.notify_one();
}

void Worker::finishJobs() {
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> finished = done->get_future();
    post([done] { done->set_value(); });
    finished.wait();
}

void Worker::fill(Readings& readings) {
    const std::scoped_lock lock(m_mutex);
    m_meter.fill(readings);
}

std::vector<ResourceSample> Worker::takeSamples() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_samples, {});
}

void Worker::run() {
    Clock::time_point due = Clock::now();
    while (true) {
        if (const Clock::time_point now = Clock::now(); now >= due) {
            due = now + m_interval;
            sample();
        }
        std::unique_lock lock(m_mutex);
        m_wake.wait_until(lock, due, [this] { return m_isEnding || !m_jobs.empty(); });
        if (!m_jobs.empty()) {
            const std::function<void()> job = std::move(m_jobs.front());
            m_jobs.pop_front();
            lock.unlock();
            job();
        } else if (m_isEnding) {
            return;
        }
    }
}

void Worker::sample() {
    if (!m_reader) {
        return;
    }
    const Clock::time_point time = Clock::now();
    Counters counters = m_reader->read();
    const std::scoped_lock lock(m_mutex);
    if (const auto sample = m_meter.add(time, std::move(counters))) {
        m_samples.push_back(*sample);
    }
}

} // namespace framelens::hud
