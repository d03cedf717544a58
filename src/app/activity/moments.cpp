#include "src/app/activity/moments.h"

#include "framelens/core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace framelens::app {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t dumpsInRow = 5;
/// A layout that is still changing this long after a scene's end is of something else.
constexpr Nanos layoutGrace = 1s;
/// uiautomator gives up after this long.
constexpr Nanos longestDump = 10s;

constexpr Nanos pictureStep = 100ms;
constexpr double leastSimilarity = 0.90;

constexpr Nanos calmLength = 1s;
constexpr double calmPoints = 10;

std::size_t firstAfter(const Series& series, Nanos time) {
    return std::ranges::upper_bound(series.times, time) - series.times.begin();
}

Moment momentOf(const Series& series, std::size_t index, TimeRange scene) {
    const Nanos before = index > 0 ? std::max(series.times[index - 1], scene.start) : scene.start;
    return {series.times[index], series.times[index] - before};
}

std::string sinceStart(Nanos time, TimeRange scene) {
    return numberText(toMillis(time - scene.start)) + " ms";
}

/// A reading holds until the next, and the last for as long as the one before it.
Nanos endOfReading(const Series& series, std::size_t index) {
    const std::vector<Nanos>& times = series.times;
    if (index + 1 < times.size()) {
        return times[index + 1];
    }
    return index > 0 ? times[index] + (times[index] - times[index - 1]) : times[index];
}

/// Of the readings from `first` up to `end`, each weighted by how long it held.
double medianLevel(const Series& series, std::size_t first, std::size_t end) {
    std::map<double, Nanos> held;
    Nanos total{};
    for (std::size_t i = first; i < end; ++i) {
        const Nanos length = std::max(1ns, endOfReading(series, i) - series.times[i]);
        held[series.values[i]] += length;
        total += length;
    }
    auto level = held.begin();
    Nanos below = level->second;
    while (2 * below < total) {
        below += (++level)->second;
    }
    return 2 * below == total ? (level->first + std::next(level)->first) / 2 : level->first;
}

double restingLevel(const Series& load, TimeRange scene) {
    const std::size_t before = firstAfter(load, scene.start - 1ns);
    return before > 0 ? medianLevel(load, 0, before)
                      : medianLevel(load, firstAfter(load, load.times.back() - calmLength),
                                    load.times.size());
}

/// The scene's last picture holds beyond its end, so that a step is as long wherever in the
/// stillness the end was marked.
std::optional<Moment> lastGreatChange(TimeRange window, TimeRange scene,
                                      const PictureSimilarity& similarity) {
    std::optional<Moment> last;
    for (Nanos earlier = window.start; earlier < std::min(window.end, scene.end);
         earlier += pictureStep) {
        const Nanos later = std::min(earlier + pictureStep, window.end);
        if (similarity(earlier - scene.start, later - scene.start) < leastSimilarity) {
            last = Moment{later, pictureStep};
        }
    }
    return last;
}

} // namespace

std::optional<Moment> layoutLoad(const Series& nodes, TimeRange scene, Notes& notes) {
    const std::vector<double>& counts = nodes.values;
    for (std::size_t i = firstAfter(nodes, scene.start); i + dumpsInRow <= counts.size(); ++i) {
        if (nodes.times[i] > scene.end + layoutGrace + longestDump ||
            (i > 0 && nodes.times[i - 1] > scene.end + layoutGrace)) {
            break;
        }
        std::size_t end = i;
        while (end < counts.size() && counts[end] == counts[i]) {
            ++end;
        }
        // A count that held before the start is still the screen before.
        if (end - i >= dumpsInRow && (i == 0 || counts[i - 1] != counts[i])) {
            if (end < counts.size() && nodes.times[end] <= scene.end) {
                notes.push_back(fmt::format("The layout changed again at {}, so the layout load "
                                            "may be that of a splash screen or a skeleton.",
                                            sinceStart(nodes.times[end], scene)));
            }
            return momentOf(nodes, i, scene);
        }
        i = end - 1;
    }
    notes.emplace_back("There is no layout load: the scene is not followed by five dumps in a row "
                       "with the same, new number of nodes. Render complete was looked for in the "
                       "whole scene.");
    return std::nullopt;
}

std::optional<Moment> renderComplete(const std::optional<Moment>& layout, TimeRange scene,
                                     const PictureSimilarity& similarity, Notes& notes) {
    const Nanos beyond = scene.end + pictureStep;
    const TimeRange window = layout ? TimeRange{layout->time - layout->resolution, layout->time}
                                    : TimeRange{scene.start, beyond};
    const std::optional<Moment> last = lastGreatChange(window, scene, similarity);
    if (const auto later = lastGreatChange({window.end, beyond}, scene, similarity);
        later && last) {
        notes.push_back(fmt::format("The picture changed greatly again at {}, after the layout had "
                                    "settled, so render complete is early.",
                                    sinceStart(later->time, scene)));
    }
    if (!last && layout) {
        notes.push_back(fmt::format(
            "There is no render complete: between the layout dumps, from {} to {}, no picture of "
            "the scene has an SSIM under 0.90 against the one 100 ms before.",
            sinceStart(layout->time - layout->resolution, scene), sinceStart(layout->time, scene)));
    }
    return last;
}

std::optional<Moment> cpuStable(const Series& load, TimeRange scene, Notes& notes) {
    const auto first = load.values.begin() + std::ptrdiff_t(firstAfter(load, scene.start - 1ns));
    const auto end = load.values.begin() + std::ptrdiff_t(firstAfter(load, scene.end));
    if (first == end) {
        notes.emplace_back("There is no CPU stable: the CPU was not read during the scene.");
        return std::nullopt;
    }
    const std::size_t peak = std::max_element(first, end) - load.values.begin();
    const double rest = restingLevel(load, scene);
    const auto isCalm = [&](std::size_t index) {
        return std::abs(load.values[index] - rest) <= calmPoints + 1e-9;
    };
    if (isCalm(peak)) {
        notes.emplace_back("The CPU's peak is within 10 points of its resting level, so CPU stable "
                           "says little.");
    }
    std::size_t calmFrom = peak + 1;
    for (std::size_t i = calmFrom; i < load.times.size(); ++i) {
        if (!isCalm(i)) {
            calmFrom = i + 1;
        } else if (endOfReading(load, i) - load.times[calmFrom] >= calmLength) {
            return momentOf(load, calmFrom, scene);
        }
    }
    notes.push_back(fmt::format("There is no CPU stable: after its peak, the CPU never stays for a "
                                "second within 10 points of {}%. Record for longer.",
                                numberText(rest)));
    return std::nullopt;
}

std::optional<Moment> lastDownload(const Arrivals& arrivals, TimeRange beforeRender, Notes& notes) {
    std::optional<Moment> last;
    bool goesOn = false;
    for (const auto& [range, bytes] : arrivals.downloads) {
        if (beforeRender.contains(range.end) && (!last || range.end > last->time)) {
            last = Moment{range.end, arrivals.resolution.value_or(range.length())};
        }
        goesOn = goesOn || (range.start < beforeRender.end && range.end > beforeRender.end);
    }
    if (!last) {
        notes.emplace_back("There is no render after download: no download ends between the "
                           "scene's start and render complete.");
    } else if (goesOn) {
        notes.emplace_back("Data was still arriving at render complete; render after download "
                           "counts from the download that ended before.");
    }
    return last;
}

} // namespace framelens::app
