#include "src/app/launches/launch_run.h"

#include "framelens/core/text.h"
#include "framelens/device/pause.h"
#include "framelens/device/screen_recording.h"

#include <fmt/core.h>

#include <atomic>
#include <thread>

namespace framelens::app {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr Nanos cpuPace = 100ms;
/// Reading it keeps the system server busy, which the launch needs too.
constexpr Nanos trafficPace = 500ms;

constexpr device::CounterPlan onlyCpu{.rss = std::nullopt,
                                      .gpu = std::nullopt,
                                      .traffic = std::nullopt,
                                      .pss = std::nullopt,
                                      .batteryAndHeat = std::nullopt,
                                      .absentIsIdle = true};
constexpr device::CounterPlan onlyTraffic{.cpu = false,
                                          .rss = std::nullopt,
                                          .gpu = std::nullopt,
                                          .pss = std::nullopt,
                                          .batteryAndHeat = std::nullopt};

/// Samples in a shell and thread of its own, from its making until finish().
class Watcher {
public:
    Watcher(const device::Phone& phone, const device::AppFacts& app,
            const device::CounterPlan& plan, Nanos pace, const Task& task)
        : m_shell(phone.shell()), m_sampler(app, plan) {
        sample(task);
        m_thread = std::jthread([this, pace](const std::stop_token& stop) { watch(pace, stop); });
    }

    /// Waits for `length`, or until the phone no longer answers.
    void goOnFor(Nanos length, const Task& task) const {
        for (const auto end = Clock::now() + length; Clock::now() < end && !m_hasFailed;) {
            device::pauseFor(device::bootTimeStep, task);
        }
    }

    void finish(LaunchRun& run, const Task& task) {
        m_isOver.request_stop();
        m_thread.join();
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        sample(task);
        std::ranges::copy(m_readings, std::back_inserter(run.readings));
        std::ranges::move(m_sampler.warnings(), std::back_inserter(run.warnings));
    }

private:
    void sample(const Task& task) {
        m_sampledAt = Clock::now();
        std::ranges::copy(m_sampler.sample(m_shell, task), std::back_inserter(m_readings));
    }

    /// The end waits for the sample in hand; abandoning the run does not.
    void watch(Nanos pace, const std::stop_token& abandon) {
        const std::stop_callback endToo(abandon, [this] { m_isOver.request_stop(); });
        try {
            for (;;) {
                device::pauseFor(m_sampledAt + pace - Clock::now(), Task(m_isOver.get_token(), {}));
                sample(Task(abandon, {}));
            }
        } catch (const Cancelled&) {
            return;
        } catch (...) {
            m_failure = std::current_exception();
            m_hasFailed = true;
        }
    }

    device::Shell m_shell;
    device::CounterSampler m_sampler;
    Clock::time_point m_sampledAt;
    std::vector<device::CounterReading> m_readings;
    std::exception_ptr m_failure;
    std::atomic<bool> m_hasFailed = false;
    std::stop_source m_isOver;
    std::jthread m_thread; ///< Last, so that it ends before the rest.
};

} // namespace

Launcher::Launcher(device::Phone phone, device::AppFacts app, const LaunchOptions& options)
    : m_phone(std::move(phone)),
      m_shell(m_phone.shell()),
      m_app(std::move(app)),
      m_options(options) {
    if (m_app.launchActivity.empty()) {
        throw Error({.cause = m_app.package + " has no activity that the launcher starts.",
                     .remedy = "Choose an app that has an icon on the phone."});
    }
}

void Launcher::prepare(const Task& task) {
    const bool isCold = m_options.kind == LaunchKind::Cold;
    if (!isCold && (!m_wasStarted || !device::isRunning(m_shell, m_app.package, task))) {
        device::startApp(m_shell, m_app, false, task);
        device::pauseFor(m_options.watchFor, task);
        m_wasStarted = true;
    }
    device::goHome(m_shell, task);
    if (isCold) {
        device::forceStop(m_shell, m_app.package, task);
    }
}

/// A layout load needs five dumps alike, which usually takes longer than the watch.
void Launcher::watchLayouts(LaunchRun& run, const Task& task) {
    constexpr int alikeWanted = 5;
    constexpr int mostAfterWatch = 12;
    constexpr int mostFailuresInARow = 3;
    const Clock::time_point end = Clock::now() + m_options.watchFor;
    int alike = 0;
    int afterWatch = 0;
    int failuresInARow = 0;
    std::size_t failures = 0;
    while (Clock::now() < end || (alike < alikeWanted && failuresInARow < mostFailuresInARow &&
                                  ++afterWatch <= mostAfterWatch)) {
        if (std::optional<device::LayoutDump> dump = device::dumpLayout(m_shell, task)) {
            alike = alike > 0 && dump->nodes == run.layouts.back().nodes ? alike + 1 : 1;
            failuresInARow = 0;
            run.layouts.push_back(std::move(*dump));
        } else {
            ++failuresInARow;
            ++failures;
        }
        device::pauseFor(2 * device::bootTimeStep, task); // Each needs a time of its own.
    }
    if (failures > 0) {
        run.warnings.push_back(fmt::format("{} failed, as when the screen never rests.",
                                           countText(failures, "layout dump")));
    }
    run.warnings.emplace_back("Layouts were dumped, which slows the app. Compare this run only "
                              "with others that were recorded so.");
}

LaunchRun Launcher::run(const std::filesystem::path& video, const Task& task) {
    LaunchRun run;
    prepare(task);
    device::pauseFor(m_options.settleFor / 2, task);
    device::ScreenRecording recording(m_phone, task, device::ScreenRecording::usualLimit);
    run.firstFrame = {recording.startedAt(), recording.firstFrameBy()
                                                 ? *recording.firstFrameBy()
                                                 : device::readBootTime(m_shell, task)};
    run.firstFrame.end += device::bootTimeStep;
    if (auto home = m_options.dumpLayouts ? device::dumpLayout(m_shell, task) : std::nullopt) {
        run.layouts.push_back(std::move(*home));
    }
    Watcher traffic(m_phone, m_app, onlyTraffic, trafficPace, task);
    Watcher cpu(m_phone, m_app, onlyCpu, cpuPace, task);
    device::pauseFor(m_options.settleFor / 2, task);

    run.start = device::startApp(m_shell, m_app, m_options.kind == LaunchKind::Warm, task);
    run.whyRejected = run.start.report.whyUntimed;
    if (!run.whyRejected.empty()) {
        return run;
    }
    const bool wasRunning = device::isRunning(m_shell, m_app.package, task);
    if (m_options.dumpLayouts) {
        watchLayouts(run, task);
    } else {
        cpu.goOnFor(m_options.watchFor, task);
    }
    cpu.finish(run, task);
    traffic.finish(run, task);
    if (wasRunning && !device::isRunning(m_shell, m_app.package, task)) {
        run.whyRejected = "The app ended soon after its first frame, as when it crashes.";
        return run;
    }
    recording.finish(video, task);
    return run;
}

} // namespace framelens::app
