#include "framelens/metrics/episodes.h"

#include "src/metrics/frame_rate.h"
#include "src/metrics/median.h"
#include "src/metrics/pace.h"

#include <algorithm>

namespace framelens::metrics {
namespace {

using std::chrono::milliseconds;

constexpr double usualShare = 0.8; ///< The bottom of the stable band.
constexpr double targetShare = 0.95;
constexpr Nanos leastHitch = milliseconds{8};
constexpr Nanos sureHitch = milliseconds{50};
constexpr Nanos fullBacklog = milliseconds{50};
constexpr Nanos longestRecovery = milliseconds{500};

/// What is asked of the frames of one RefreshRun.
struct Limits {
    Nanos expected{};
    Nanos sag{};   ///< Frames over this add to the backlog.
    Nanos hitch{}; ///< A frame over this is slow by itself.
};

Limits limitsOf(const Pace& pace, std::optional<double> targetFps, Nanos slowedPeriod) {
    const Nanos expected =
        targetFps ? std::max(fromSeconds(1 / *targetFps), std::min(slowedPeriod, pace.usual))
                  : pace.usual;
    const Nanos ordinary = pace.usual + std::min(3 * pace.spread, std::max(sureHitch, pace.usual));
    return {.expected = expected,
            .sag = fromSeconds(toSeconds(expected) / (targetFps ? targetShare : usualShare)),
            .hitch = std::max({expected * 7 / 5, expected + leastHitch, ordinary})};
}

/// Finds the slow frames, then joins those that are close together.
class FrameSearch {
public:
    FrameSearch(const Timeline& timeline, std::optional<double> targetFps)
        : m_timeline(timeline),
          m_stream(*timeline.stream),
          m_runs(refreshRuns(timeline, {0, m_stream.ends.size()})),
          m_paces(pacesOf(timeline, m_runs)),
          m_targetFps(targetFps),
          m_isSlow(m_stream.ends.size()) {}

    Episodes episodes() {
        if (m_paces.empty()) {
            return {};
        }
        markSlowFrames();
        const auto main = std::ranges::max_element(
            m_paces, {}, [](const auto& entry) { return entry.second.drawingTime; });
        return {.ranked = joinSlowFrames(), .usualFps = 1 / toSeconds(main->second.usual)};
    }

private:
    /// Calls `visit(frame, busy time, limits, follows a break)` for each drawing frame.
    template <typename Visit>
    void forEachFrame(Visit visit) const {
        const int highestHz = m_paces.rbegin()->first;
        auto hole = m_stream.lost.begin();
        std::size_t next = m_stream.ends.size();
        for (const RefreshRun& run : m_runs) {
            const auto pace = m_paces.find(wholeHz(run.period));
            if (pace == m_paces.end()) {
                continue;
            }
            const Limits limits =
                limitsOf(pace->second, m_targetFps, pace->first < highestHz ? run.period : Nanos{});
            for (std::size_t i = run.frames.first; i < run.frames.last; ++i) {
                if (m_timeline.verdicts[i].state != FrameState::Drawing) {
                    continue;
                }
                bool followsBreak = i != next;
                for (; hole != m_stream.lost.end() && hole->end <= m_stream.ends[i]; ++hole) {
                    followsBreak = true;
                }
                visit(i, busyTime(m_timeline, i, run.period), limits, followsBreak);
                next = i + 1;
            }
        }
    }

    void markSlowFrames() {
        Nanos backlog{};
        std::size_t since = 0; // The first frame since the backlog was empty or full.
        forEachFrame([&](std::size_t frame, Nanos time, const Limits& limits, bool followsBreak) {
            if (followsBreak) {
                backlog = {};
                since = frame;
            }
            m_isSlow[frame] = time > limits.hitch ? 1 : 0;
            backlog = std::clamp(backlog + time - limits.sag, Nanos{}, fullBacklog);
            if (backlog == fullBacklog) {
                std::ranges::fill(std::span(m_isSlow).subspan(since, frame + 1 - since), 1);
            }
            if (backlog == fullBacklog || backlog == Nanos{}) {
                since = frame + 1;
            }
        });
    }

    std::vector<Episode> joinSlowFrames() const {
        std::vector<Episode> episodes;
        bool isOpen = false;
        Nanos worst{};
        forEachFrame([&](std::size_t frame, Nanos time, const Limits& limits, bool followsBreak) {
            isOpen = isOpen && !followsBreak;
            if (m_isSlow[frame] == 0) {
                return;
            }
            const TimeRange range = m_timeline.frameRange(frame);
            if (!isOpen || range.start - episodes.back().range.end > longestRecovery) {
                episodes.push_back({.range = range});
                isOpen = true;
                worst = Nanos::min();
            }
            Episode& episode = episodes.back();
            episode.range.end = range.end;
            episode.timeLost += time - limits.expected;
            if (time > worst) {
                worst = time;
                episode.worstAt = range.end;
                episode.worstFrame = frame;
                episode.worstFrameTime = range.length();
                episode.expectedFps = 1 / toSeconds(limits.expected);
            }
        });
        return episodes;
    }

    const Timeline& m_timeline;
    const Stream& m_stream;
    std::vector<RefreshRun> m_runs;
    std::map<int, Pace> m_paces;
    std::optional<double> m_targetFps;
    std::vector<std::uint8_t> m_isSlow;
};

Episodes episodesOfSeconds(const Timeline& timeline, const std::vector<Second>& seconds,
                           std::optional<double> targetFps) {
    std::vector<double> samples;
    for (const Second& second : seconds) {
        if (second.fps) {
            samples.push_back(*second.fps);
        }
    }
    if (samples.empty()) {
        return {};
    }
    const double usual = medianOf(samples);
    const double expected = targetFps.value_or(usual);
    const double floor = expected * (targetFps ? targetShare : usualShare) - 1e-9;
    Episodes found{.usualFps = usual};
    bool isOpen = false;
    double lowest = 0;
    for (const Second& second : seconds) {
        if (!second.fps) {
            isOpen = isOpen && overlapping(timeline.excluded, second.range).empty() &&
                     overlapping(timeline.stream->lost, second.range).empty();
            continue;
        }
        if (*second.fps >= floor || expected <= 0) {
            isOpen = false;
            continue;
        }
        if (!isOpen) {
            found.ranked.push_back({.range = second.range, .expectedFps = expected});
            isOpen = true;
            lowest = expected;
        }
        Episode& episode = found.ranked.back();
        episode.range.end = second.range.end;
        episode.timeLost +=
            fromSeconds(toSeconds(second.range.length()) * (1 - *second.fps / expected));
        if (*second.fps < lowest) {
            lowest = *second.fps;
            episode.worstAt = second.range.start + second.range.length() / 2;
        }
    }
    return found;
}

std::optional<double> lowestFpsIn(const std::vector<Second>& seconds, TimeRange range) {
    std::optional<double> lowest;
    auto second = std::ranges::upper_bound(seconds, range.start, {},
                                           [](const Second& each) { return each.range.end; });
    for (; second != seconds.end() && second->range.start < range.end; ++second) {
        if (second->fps && !second->touchesIdle && (!lowest || *second->fps < *lowest)) {
            lowest = second->fps;
        }
    }
    return lowest;
}

} // namespace

Episodes findEpisodes(const Timeline& timeline, std::optional<double> targetFps) {
    const Stream& stream = *timeline.stream;
    const TimeRange span = stream.span();
    if (span.empty()) {
        return {.targetFps = targetFps};
    }
    const std::vector<Second> seconds = secondsOf(timeline, span);
    Episodes found = stream.isSampled() ? episodesOfSeconds(timeline, seconds, targetFps)
                                        : FrameSearch(timeline, targetFps).episodes();
    found.targetFps = targetFps;
    for (Episode& episode : found.ranked) {
        found.timeLost += episode.timeLost;
        episode.lowestFps = lowestFpsIn(seconds, episode.range);
        if (!stream.jankCauses.empty()) {
            const auto [first, last] = indicesIn(stream.ends, episode.range, span.start);
            episode.causes =
                jankCausesIn(std::span(stream.jankCauses).subspan(first, last - first));
        }
    }
    std::ranges::stable_sort(found.ranked, std::greater{}, &Episode::timeLost);
    return found;
}

} // namespace framelens::metrics
