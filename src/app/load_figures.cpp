#include "src/app/load_figures.h"

#include "framelens/app/load_activity.h"
#include "framelens/metrics/load_quantities.h"

#include <algorithm>

namespace framelens::app {
namespace {

/// A picture of a load, in real time since its start.
struct Moment {
    Nanos time{};
    Nanos gap{}; ///< Since the frame before: the picture came somewhere in it.
};

std::vector<Moment> momentsOf(const LoadPictures& pictures, const Session& session, Nanos start) {
    const FrameClock clock(session);
    const auto sinceStart = [&](FrameNumber frame) { return clock.timeOf(frame) - start; };
    std::vector<Moment> moments(1);
    for (const LoadPictures::Shown& shown : std::span(pictures.shown()).subspan(1)) {
        const Nanos time = sinceStart(shown.frame);
        moments.push_back({time, time - sinceStart(shown.frame - 1)});
    }
    return moments;
}

void put(SceneLoad& load, std::string_view key, double millis, double resolution) {
    load.metrics[std::string(key)] = millis;
    load.resolutions[std::string(key)] = resolution;
}

void putMilestone(SceneLoad& load, std::string_view key, Moment moment) {
    put(load, key, toMillis(moment.time), toMillis(moment.gap));
}

/// The area under `missing`, each of which holds from its moment to the next. The resolution is
/// how far that would move if every picture had come at the start of its gap.
void putIndex(SceneLoad& load, std::string_view key, std::span<const Moment> moments,
              std::span<const double> missing) {
    double area = 0;
    double resolution = 0;
    for (std::size_t i = 1; i < moments.size(); ++i) {
        area += toMillis(moments[i].time - moments[i - 1].time) * missing[i - 1];
        resolution += toMillis(moments[i].gap) * std::abs(missing[i] - missing[i - 1]);
    }
    put(load, key, area, resolution);
}

void addProgress(SceneLoad& load, std::span<const LoadPictures::Shown> shown,
                 std::span<const Moment> moments, Nanos length) {
    std::vector<double> missing;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const int percent = vision::progressPercent(shown.front().histograms, shown[i].histograms,
                                                    shown.back().histograms);
        load.progress.push_back({moments[i].time, percent, std::max(shown[i].frame, 0)});
        missing.push_back((100 - percent) / 100.0);
    }
    putIndex(load, metrics::speedIndexKey, moments, missing);
    const auto complete = std::ranges::find(load.progress, 100, &ProgressStep::percent);
    putMilestone(load, metrics::visuallyCompleteKey, moments[complete - load.progress.begin()]);
    if (load.progress.back().time < length) {
        load.progress.push_back({length, 100, load.endFrame});
    }
}

void addChanges(SceneLoad& load, LoadPictures& pictures, const LoadPictures::Source& source,
                std::span<const Moment> moments, const Task& task) {
    std::vector<std::size_t> changes;
    for (std::size_t i = 0; i < moments.size(); ++i) {
        if (pictures.shown()[i].isChange) {
            changes.push_back(i);
        }
    }
    if (changes.empty()) {
        // Nothing loaded, which must not pass for a load that took no time.
        for (const std::string_view key : {metrics::speedIndexKey, metrics::visuallyCompleteKey}) {
            load.metrics.erase(std::string(key));
            load.resolutions.erase(std::string(key));
        }
        load.warnings.emplace_back("The picture does not change between the start and the end.");
        return;
    }
    if (load.progress.front().percent == 100) {
        load.warnings.emplace_back(
            "The first and last pictures have the same colours, so visual progress is 100% from "
            "the start and the Speed Index says nothing of this load.");
    }
    putMilestone(load, metrics::firstPaintKey, moments[changes.front()]);
    putMilestone(load, metrics::lastChangeKey, moments[changes.back()]);
    std::vector<double> missing(changes.front(), 1);
    for (const double similarity : pictures.similaritiesToLast(changes.front(), source, task)) {
        missing.push_back(1 - similarity);
    }
    putIndex(load, metrics::perceptualSpeedIndexKey, moments, missing);
}

} // namespace

SceneLoad loadFrom(LoadPictures& pictures, const LoadPictures::Source& source,
                   const Session& session, const LoadSpan& span, const Task& task) {
    const TimeRange range = loadRangeOf(session, span);
    const std::vector<Moment> moments = momentsOf(pictures, session, range.start);
    SceneLoad load{.startFrame = span.startFrame,
                   .endFrame = span.endFrame,
                   .basis = loadBasisOf(session.annotations)};
    addProgress(load, pictures.shown(), moments, range.length());
    addChanges(load, pictures, source, moments, task);

    const auto shownAt = [&](Nanos time) {
        const auto next = std::ranges::upper_bound(moments, time, {}, &Moment::time);
        return static_cast<std::size_t>(std::max<std::ptrdiff_t>(next - moments.begin() - 1, 0));
    };
    addActivityMetrics(load, session, range, [&](Nanos earlier, Nanos later) {
        task.checkpoint();
        return pictures.similarity(shownAt(earlier), shownAt(later), source);
    });
    if (pictures.sizesDiffer()) {
        load.warnings.emplace_back(
            "The pictures differ in size, and were stretched to the size of the first.");
    }
    return load;
}

} // namespace framelens::app
