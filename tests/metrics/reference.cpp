#include "tests/metrics/reference.h"

#include <algorithm>
#include <numeric>

namespace framelens::test {
namespace {

using metrics::Metric;
using Values = std::map<Metric, double>;

enum class State { Drawing, Stutter, Idle, Excluded, Lost };

struct Frame {
    int end = 0;
    double time = 0;
    double draw = -1;
    double period = 0;
    State state = State::Drawing;
    double ratio = 0;
    bool jank = false;

    int start() const { return end - static_cast<int>(time); }
    bool drawing() const { return state == State::Drawing || state == State::Stutter; }
};

int millis(Nanos time) {
    return static_cast<int>(toMillis(time));
}

double sum(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

double mean(const std::vector<double>& values) {
    return sum(values) / static_cast<double>(values.size());
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

std::vector<Frame> framesOf(const Stream& stream, const metrics::TimelineSettings& settings) {
    std::vector<Frame> frames;
    for (std::size_t i = 0; i < stream.ends.size(); ++i) {
        Frame frame{.end = millis(stream.ends[i]), .time = toMillis(stream.frameTimes[i])};
        if (!stream.drawTimes.empty() && stream.drawTimes[i] != unknownDrawTime) {
            frame.draw = toMillis(stream.drawTimes[i]);
        }
        for (const RefreshChange& change : stream.refresh) {
            frame.period = change.from < stream.ends[i] ? toMillis(change.period) : frame.period;
        }
        if (settings.profile == Profile::App && frame.time - std::max(frame.draw, 0.0) > 250) {
            frame.state = State::Idle;
        }
        for (const TimeRange range : settings.excluded) {
            if (!range.empty() && millis(range.start) < frame.end &&
                frame.start() < millis(range.end)) {
                frame.state = State::Excluded;
            }
        }
        frames.push_back(frame);
    }
    return frames;
}

void judge(std::vector<Frame>& frames) {
    std::vector<Frame> run;
    for (Frame& frame : frames) {
        if (!frame.drawing()) {
            continue;
        }
        if (!run.empty() && run.back().end != frame.start()) {
            run.clear();
        }
        const double periods = frame.time / frame.period;
        frame.ratio = std::max(1.0, std::round(periods));
        if (frame.draw >= 0) {
            frame.ratio = std::max(1.0, std::ceil(frame.draw / frame.period));
        } else if (!run.empty() && std::abs(periods - run.back().ratio) <= 0.75) {
            frame.ratio = run.back().ratio;
        }
        frame.jank = !run.empty() && frame.ratio != run.back().ratio;
        const std::size_t n = run.size();
        if (n >= 3 && frame.time > 83.33 &&
            frame.time > 2 * mean({run[n - 1].time, run[n - 2].time, run[n - 3].time})) {
            frame.state = State::Stutter;
        }
        run.push_back(frame);
    }
}

/// Stores P50, P90, P95, P99 and the maximum, which follow each other in the enum.
void addPercentiles(Values& values, Metric p50, std::vector<double> times) {
    std::ranges::sort(times);
    int metric = static_cast<int>(p50);
    for (const std::size_t percent : {50, 90, 95, 99, 100}) {
        for (std::size_t rank = times.size(); rank > 0 && 100 * rank >= percent * times.size();
             --rank) {
            values[static_cast<Metric>(metric)] = times[rank - 1];
        }
        ++metric;
    }
}

void addFrameTimes(Values& values, const std::vector<Frame>& drawing) {
    std::vector<double> times;
    std::vector<double> draws;
    std::map<double, std::vector<double>> timesAtPeriod;
    for (const Frame& frame : drawing) {
        times.push_back(frame.time);
        timesAtPeriod[frame.period].push_back(frame.time);
        if (frame.draw >= 0) {
            draws.push_back(frame.draw);
        }
    }
    addPercentiles(values, Metric::FrameP50, times);
    if (4 * draws.size() >= drawing.size()) {
        addPercentiles(values, Metric::DrawP50, draws);
    }
    std::ranges::sort(times, std::greater{});
    for (const auto& [metric, oneIn] : {std::pair{Metric::Low1, 100.0}, {Metric::Low01, 1000.0}}) {
        times.resize(std::lround(std::ceil(static_cast<double>(drawing.size()) / oneIn)));
        if (!times.empty()) {
            values[metric] = 1000 / mean(times);
        }
    }
    if (drawing.empty()) {
        return;
    }
    double& missed = values[Metric::MissedRefreshes];
    for (const auto& [period, group] : timesAtPeriod) {
        const double usual = std::max(1.0, std::round(median(group) / period));
        for (const double time : group) {
            missed += std::max(0.0, std::round(time / period) - usual);
        }
    }
}

void addScores(Values& values, const Samples& scored) {
    std::vector<double> rates;
    std::vector<double> steps;
    for (std::size_t i = 0; i < scored.size(); ++i) {
        if (scored[i]) {
            rates.push_back(*scored[i]);
        }
        if (i > 0 && scored[i] && scored[i - 1]) {
            steps.push_back(std::abs(*scored[i] - *scored[i - 1]));
        }
    }
    if (!rates.empty()) {
        const double middle = values[Metric::MedianFps] = median(rates);
        for (double& rate : rates) {
            rate = 10 * rate >= 8 * middle && 10 * rate <= 12 * middle ? 100 : 0;
        }
        values[Metric::Stability] = mean(rates);
    }
    if (!steps.empty()) {
        values[Metric::VariabilityIndex] = mean(steps);
    }
}

/// What ends or passes between two moments.
struct Window {
    std::map<State, double> seconds;
    std::vector<Frame> drawing;
    double frames = 0;

    Window(const std::vector<Frame>& all, int start, int end) {
        std::vector<State> states(end - start, State::Lost);
        for (const Frame& frame : all) {
            for (int t = std::max(start, frame.start()); t < std::min(end, frame.end); ++t) {
                states[t - start] = frame.state;
            }
            if (start < frame.end && frame.end <= end && frame.state != State::Excluded) {
                ++frames;
                if (frame.drawing()) {
                    drawing.push_back(frame);
                }
            }
        }
        for (const State state : states) {
            seconds[state] += 0.001;
        }
    }
};

void addTotals(Values& values, Window window) {
    const double drawingTime = window.seconds[State::Drawing] + window.seconds[State::Stutter];
    const double duration = drawingTime + window.seconds[State::Idle];
    if (duration == 0) {
        return;
    }
    values = {{Metric::Frames, window.frames},
              {Metric::Duration, duration},
              {Metric::AverageFps, window.frames / duration},
              {Metric::ActiveShare, 100 * drawingTime / duration}};
    if (drawingTime > 0) {
        values[Metric::ActiveFps] = static_cast<double>(window.drawing.size()) / drawingTime;
        values[Metric::Stutter] = 100 * window.seconds[State::Stutter] / drawingTime;
    }
    for (const Frame& frame : window.drawing) {
        values[Metric::Janks] += frame.jank ? 1 : 0;
        values[Metric::PerfDogJanks] += frame.state == State::Stutter ? 1 : 0;
        values[Metric::BigJanks] += frame.state == State::Stutter && frame.time > 125 ? 1 : 0;
    }
    addFrameTimes(values, window.drawing);
}

} // namespace

Expected measurePlainly(const Stream& stream, const metrics::TimelineSettings& settings,
                        TimeRange range) {
    std::vector<Frame> frames = framesOf(stream, settings);
    judge(frames);
    Expected expected;
    addTotals(expected.values, Window(frames, millis(range.start), millis(range.end)));

    Samples scored;
    const int step = std::min(1000, millis(range.length()));
    for (int start = millis(range.start); start + step <= millis(range.end); start += step) {
        const Window second(frames, start, start + step);
        std::optional<double> fps;
        if (!second.seconds.contains(State::Lost) && !second.seconds.contains(State::Excluded)) {
            fps = second.frames / (step / 1000.0);
        }
        expected.samples.push_back(fps);
        scored.push_back(second.seconds.contains(State::Idle) ? std::nullopt : fps);
    }
    addScores(expected.values, scored);
    return expected;
}

} // namespace framelens::test
