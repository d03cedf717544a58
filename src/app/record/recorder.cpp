#include "framelens/app/record.h"
#include "framelens/core/text.h"
#include "src/app/record/folder_writers.h"
#include "src/app/record/frame_follower.h"
#include "src/app/record/marker_log.h"
#include "src/app/record/picture_taker.h"

#include <fmt/core.h>

#include <atomic>
#include <condition_variable>
#include <thread>
#include <utility>

namespace framelens::app {

using namespace std::chrono_literals;
using Phase = LiveView::Phase;

namespace {

using HostClock = std::chrono::steady_clock;

/// Asks the phone something, and returns how soon after its start it should be called again.
using Step = std::function<Nanos(device::Shell&, const Task&)>;

void pauseUntil(HostClock::time_point time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

void addRecent(std::vector<Counter>& counters, device::CounterName name, Nanos time, double value) {
    auto counter = std::ranges::find(counters, name.column, &Counter::name);
    if (counter == counters.end()) {
        counter = counters.insert(counter, {std::string(name.column), std::string(name.unit), {}});
    }
    auto& [times, values] = counter->readings;
    times.push_back(times.empty() ? time : std::max(time, times.back()));
    values.push_back(value);
    const auto old = std::ranges::lower_bound(times, time - 1min) - times.begin();
    times.erase(times.begin(), times.begin() + old);
    values.erase(values.begin(), values.begin() + old);
}

} // namespace

struct Recorder::State {
    explicit State(RecordOptions given) : options(std::move(given)), frames(options, clock) {}

    Recorded record(const Task& task);
    void runWorkers(const device::Phone& phone, const device::AppFacts& app, PictureTaker& pictures,
                    const Task& task);
    void repeat(const device::Phone& phone, const Step& step, bool runsOnceMore);
    Nanos pollFrames(device::Shell& shell, const Task& task);
    Nanos sampleCounters(device::Shell& shell, const Task& task, device::CounterSampler& sampler,
                         CountersFile& file);
    void supervise(const Task& task);
    void save();
    void explainFailure();
    [[noreturn]] void refuseEmptyRecording() const;

    void warn(std::string sentence) {
        const std::scoped_lock lock(mutex);
        if (std::ranges::count(warnings, sentence) == 0) {
            warnings.push_back(std::move(sentence));
        }
    }

    /// In a catch block.
    void noteFailure() {
        const std::scoped_lock lock(mutex);
        failure = failure ? failure : std::current_exception();
    }

    void enter(Phase next) {
        const std::scoped_lock lock(mutex);
        phase = next;
    }

    const RecordOptions options;
    RecordingClock clock;
    FrameFollower frames;
    std::stop_source stop;
    std::atomic<bool> hasRebooted = false;
    SessionDescription description; ///< For the thread that runs, like `savedMarkers`.
    std::vector<Marker> savedMarkers;
    std::optional<Nanos> lastSeenRunning; ///< For the thread that samples counters.

    mutable std::mutex mutex; ///< Guards the rest.
    Phase phase = Phase::Starting;
    std::optional<Nanos> end;
    MarkerLog markers;
    std::vector<Counter> counters;
    Bytes screenshot;
    std::vector<std::string> warnings;
    std::vector<std::string> counterWarnings;
    std::exception_ptr failure;

    Nanos now() const { return end ? *end : clock.now(); }
    std::vector<std::string> allWarnings() const;
};

std::vector<std::string> Recorder::State::allWarnings() const {
    std::vector<std::string> all = frames.warnings();
    const std::scoped_lock lock(mutex);
    all.insert(all.end(), warnings.begin(), warnings.end());
    all.insert(all.end(), counterWarnings.begin(), counterWarnings.end());
    return all;
}

void Recorder::State::repeat(const device::Phone& phone, const Step& step, bool runsOnceMore) {
    const Task task(stop.get_token(), {});
    try {
        device::Shell shell = phone.shell();
        while (!stop.stop_requested()) {
            const HostClock::time_point began = HostClock::now();
            Nanos pace = 300ms;
            try {
                pace = step(shell, task);
            } catch (const device::Disconnected&) {
                pace += HostClock::now() - began;
            } catch (const Cancelled&) {
                break;
            }
            pauseUntil(began + pace, stop.get_token());
        }
        if (runsOnceMore) {
            step(shell, {});
        }
    } catch (const device::Disconnected&) {
        return; // From the step after the stop, which has noted it.
    } catch (const Rebooted&) {
        warn("The phone restarted, and its clocks with it, so the recording ends there.");
        hasRebooted = true;
    } catch (...) {
        noteFailure();
    }
    stop.request_stop();
}

Nanos Recorder::State::pollFrames(device::Shell& shell, const Task& task) {
    try {
        return frames.poll(shell, task);
    } catch (const device::Disconnected&) {
        frames.noteOutage();
        warn("The phone was disconnected during the recording.");
        throw;
    }
}

Nanos Recorder::State::sampleCounters(device::Shell& shell, const Task& task,
                                      device::CounterSampler& sampler, CountersFile& file) {
    const std::optional<Nanos> asleep = clock.read(shell, task).asleep;
    if (!asleep) {
        return 100ms;
    }
    const Nanos asked = clock.now();
    const std::vector<device::CounterReading> readings = sampler.sample(shell, task);
    if (sampler.isAppRunning()) {
        lastSeenRunning = asked;
    } else if (const std::optional<Nanos> seen = std::exchange(lastSeenRunning, std::nullopt)) {
        warn(fmt::format("The app stopped between {} and {}: it crashed or was closed.",
                         clockText(*seen, 1), clockText(clock.now(), 1)));
    }
    const Nanos origin = clock.origin() + *asleep;
    file.append(readings, origin);
    const std::scoped_lock lock(mutex);
    for (const device::CounterReading& reading : readings) {
        addRecent(counters, nameOf(reading.id), reading.time - origin, reading.value);
    }
    counterWarnings = sampler.warnings();
    return 1s;
}

void Recorder::State::save() {
    std::unique_lock lock(mutex);
    markers.rewindTo(now());
    std::vector<Marker> current = markers.markers(now());
    lock.unlock();
    if (current != savedMarkers) {
        writeMarkers(options.target.folder, current);
        savedMarkers = std::move(current);
    }
    if (std::vector<std::string> all = allWarnings(); all != description.warnings) {
        description.warnings = std::move(all);
        writeSessionJson(options.target.folder, description);
    }
}

void Recorder::State::supervise(const Task& task) {
    for (int tick = 0; !stop.stop_requested(); ++tick) {
        if (options.length && clock.now() >= *options.length) {
            return;
        }
        task.checkpoint();
        if (tick % 10 == 0) {
            save();
        }
        pauseUntil(HostClock::now() + 25ms, stop.get_token());
    }
}

void Recorder::State::runWorkers(const device::Phone& phone, const device::AppFacts& app,
                                 PictureTaker& pictures, const Task& task) {
    device::CounterSampler sampler(app);
    CountersFile countersFile(options.target.folder);
    std::vector<std::jthread> workers;
    const auto start = [&](Step step, bool runsOnceMore = false) {
        workers.emplace_back([this, &phone, step = std::move(step), runsOnceMore] {
            repeat(phone, step, runsOnceMore);
        });
    };
    try {
        start([&](auto& shell, auto& own) { return frames.survey(shell, own); });
        start([&](auto& shell, auto& own) { return pollFrames(shell, own); }, true);
        start([&](auto& shell, auto& own) {
            return sampleCounters(shell, own, sampler, countersFile);
        });
        if (options.pictures != RecordedPictures::None) {
            start([&](auto& shell, auto& own) { return pictures.step(shell, own); });
        }
        supervise(task);
    } catch (const Cancelled&) {
        stop.request_stop(); // A usual way to end.
    } catch (...) {
        noteFailure();
    }
    stop.request_stop();
    enter(Phase::Finishing);
}

void Recorder::State::explainFailure() {
    try {
        std::rethrow_exception(failure);
    } catch (const Error& error) {
        if (!error.problem().file.empty() || frames.frameCount() == 0) {
            throw;
        }
        warn("The recording ended early. " + error.problem().cause);
    }
}

void Recorder::State::refuseEmptyRecording() const {
    // The folder was empty before, and is left so for another try.
    for (const std::string_view part :
         {FrameFollower::fileName, PictureTaker::screenshotFolder, std::string_view("counters.csv"),
          std::string_view("markers.csv"), std::string_view("session.json")}) {
        std::error_code ignored;
        std::filesystem::remove_all(options.target.folder / part, ignored);
    }
    LiveView view;
    frames.describe(view);
    Problem problem{.cause = fmt::format("{} drew no frames.", options.target.package),
                    .remedy = "Open the app, keep the screen on, and use it while recording."};
    if (view.phase == Phase::Disconnected) {
        problem = {.cause = "The phone was disconnected before a frame was recorded.",
                   .remedy = "Check the cable, and record again."};
    } else if (!options.layer.empty() && !view.layers.empty()) {
        problem = {.cause = fmt::format("No layer with \"{}\" in its name drew.", options.layer),
                   .remedy = fmt::format("Pin none, or another: the likeliest is \"{}\".",
                                         view.layers.front().name)};
    }
    throw Error(problem);
}

Recorded Recorder::State::record(const Task& task) {
    const RecordTarget& target = options.target;
    const device::Phone phone = device::choosePhone(device::findAdb(), target.serial, task);
    std::optional<device::Shell> shell = phone.shell();
    const device::AppFacts app = device::readAppFacts(*shell, target.package, task);
    description.labels = labelsFor(target, device::readDeviceFacts(*shell, task), app);
    clock.start(*shell, target.package, task);
    shell.reset();
    description.started = clock.wallOrigin();
    makeEmptyFolder(target.folder);
    writeSessionJson(target.folder, description);

    const auto keep = [this](Bytes png) {
        const std::scoped_lock lock(mutex);
        screenshot = std::move(png);
    };
    PictureTaker pictures(options, phone, clock,
                          {keep, [this](std::string text) { warn(std::move(text)); }});
    enter(Phase::Recording);
    runWorkers(phone, app, pictures, task);
    {
        const std::scoped_lock lock(mutex);
        end = clock.now();
    }
    pictures.finish();
    if (hasRebooted) {
        frames.noteOutage();
    }
    frames.close();
    if (frames.frameCount() == 0 && !failure) {
        if (!pictures.hasVideo()) {
            refuseEmptyRecording();
        }
        std::error_code ignored;
        std::filesystem::remove(target.folder / FrameFollower::fileName, ignored);
        warn("The app drew no frames that could be logged, so the session is only a video.");
    }
    if (const std::optional<Nanos> offset = pictures.videoOffset(frames.frameCount() > 0)) {
        description.offsets["video"] = *offset;
        writeSessionJson(target.folder, description);
    }
    if (failure) {
        explainFailure();
    }
    save();
    return {target.folder, description.warnings};
}

Recorder::Recorder(RecordOptions options) : m_state(std::make_unique<State>(std::move(options))) {}

Recorder::~Recorder() = default;

Recorded Recorder::run(const Task& task) {
    try {
        Recorded recorded = m_state->record(task);
        m_state->enter(Phase::Finished);
        return recorded;
    } catch (...) {
        m_state->enter(Phase::Finished);
        throw;
    }
}

void Recorder::stop() {
    m_state->stop.request_stop();
}

void Recorder::mark(const std::string& name) {
    const std::scoped_lock lock(m_state->mutex);
    m_state->markers.mark(name, m_state->now());
}

void Recorder::pinLayer(const std::string& name) {
    m_state->frames.pin(name);
}

LiveView Recorder::view() const {
    const State& state = *m_state;
    LiveView view{.warnings = state.allWarnings()};
    state.frames.describe(view);
    const std::scoped_lock lock(state.mutex);
    view.phase = state.phase == Phase::Recording ? view.phase : state.phase;
    view.elapsed = state.now();
    view.counters = state.counters;
    view.markers = state.markers.markers(view.elapsed);
    view.screenshot = state.screenshot;
    return view;
}

} // namespace framelens::app
