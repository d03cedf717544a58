#include "src/vision/scenes/restless.h"

#include <optional>

namespace framelens::vision::scenes {
namespace {

/// Ripples and the transitions of small things are over by then.
constexpr Nanos smallAnimation = 800ms;
/// Nor does a transition of a large part last this long.
constexpr Nanos largeAnimation = 1500ms;

/// An animation that is this near to the end of its screen lasted as long as the screen.
constexpr Nanos nearTheEnd = 400ms;

constexpr std::size_t fewestBeats = 3;
constexpr Nanos shortestBeating = 1s;
constexpr Nanos longestPeriod = 8s;
/// Timers are regular, but for the rounding to frames.
constexpr double periodTolerance = 0.08;
constexpr Nanos frameTolerance = 50ms;
/// Two beats are in the same place if they share this much of the larger one's box.
constexpr double samePlaceShare = 0.4;

class Marker {
public:
    Marker(const Stage& stage, const Activity& activity, std::vector<Track>& tracks)
        : m_stage(stage), m_tracks(tracks) {
        for (const Patch& patch : activity.patches) {
            if (isScreenWide(patch.box)) {
                m_newScreens.push_back(patch.frame);
            }
        }
    }

    std::vector<RestlessArea> mark() {
        for (std::size_t place = 0; place < m_tracks.size(); ++place) {
            const Track& track = m_tracks[place];
            if (track.kind == Track::Kind::Passing && !isScreenWide(track.box)) {
                markIfAnimated(place);
            }
            if (track.kind == Track::Kind::Passing && !isScreenWide(track.box)) {
                markIfPeriodic(place);
            }
        }
        return std::move(m_areas);
    }

private:
    bool isScreenWide(const Box& box) const { return m_stage.share(box.area()) > wideShare; }

    FrameNumber endOfScreen(FrameNumber frame) const {
        const auto next = std::ranges::upper_bound(m_newScreens, frame);
        return next == m_newScreens.end() ? m_stage.lastFrame() : *next;
    }

    void markIfAnimated(std::size_t place) {
        Track& track = m_tracks[place];
        const bool endless = m_stage.between(track.last, endOfScreen(track.last)) <= nearTheEnd;
        const Nanos length = m_stage.between(track.first, track.last);
        if (track.small ? length < smallAnimation : length < largeAnimation || !endless) {
            return;
        }
        track.kind = Track::Kind::Animated;
        if (!track.small) {
            markWithin(place, track.box, track.last, Track::Kind::Animated);
        }
        report(track.box, track.first, track.last, nearTheEnd);
    }

    void markIfPeriodic(std::size_t place) {
        const std::vector<std::size_t> beats = beatsFrom(place);
        if (beats.size() < fewestBeats) {
            return;
        }
        const FrameNumber first = m_tracks[place].first;
        const Track& last = m_tracks[beats.back()];
        const Nanos length = m_stage.between(first, last.first);
        const Nanos patience = length / (std::ssize(beats) - 1) + nearTheEnd;
        if (length < shortestBeating ||
            m_stage.between(last.first, endOfScreen(first)) > patience) {
            return;
        }
        Box box;
        for (const std::size_t beat : beats) {
            box = box.joined(m_tracks[beat].box);
        }
        markWithin(place, box, last.last, Track::Kind::Periodic);
        report(box, first, last.first, patience);
    }

    /// The tracks that repeat this one at an even pace, itself included.
    std::vector<std::size_t> beatsFrom(std::size_t place) const {
        const Track& first = m_tracks[place];
        const FrameNumber end = endOfScreen(first.first);
        std::vector<std::size_t> beats{place};
        std::optional<Nanos> period;
        for (std::size_t next = place + 1; next < m_tracks.size(); ++next) {
            const Track& track = m_tracks[next];
            const Track& latest = m_tracks[beats.back()];
            const Nanos interval = m_stage.between(latest.first, track.first);
            if (track.first > end || interval > longestPeriod) {
                break;
            }
            if (track.first <= latest.last || !inSamePlace(first, track)) {
                continue;
            }
            period = period.value_or(interval);
            if (std::chrono::abs(interval - *period) > periodTolerance * *period + frameTolerance) {
                break;
            }
            beats.push_back(next);
        }
        return beats;
    }

    static bool inSamePlace(const Track& a, const Track& b) {
        return a.box.sharedArea(b.box) >= samePlaceShare * std::max(a.box.area(), b.box.area());
    }

    void markWithin(std::size_t from, Box box, FrameNumber last, Track::Kind kind) {
        for (; from < m_tracks.size() && m_tracks[from].first <= last; ++from) {
            if (box.grown(1).holds(m_tracks[from].box)) {
                m_tracks[from].kind = kind;
            }
        }
    }

    void report(const Box& box, FrameNumber first, FrameNumber last, Nanos patience) {
        if (m_stage.between(last, m_stage.lastFrame()) > patience ||
            endOfScreen(last) < m_stage.lastFrame()) {
            return;
        }
        const auto known = std::ranges::find_if(
            m_areas, [&](const RestlessArea& area) { return area.box.grown(2).overlaps(box); });
        if (known == m_areas.end()) {
            m_areas.push_back({box, first});
        } else {
            known->box = known->box.joined(box);
        }
    }

    const Stage& m_stage;
    std::vector<Track>& m_tracks;
    std::vector<FrameNumber> m_newScreens;
    std::vector<RestlessArea> m_areas;
};

} // namespace

std::vector<RestlessArea> markRestless(const Stage& stage, const Activity& activity,
                                       std::vector<Track>& tracks) {
    return Marker(stage, activity, tracks).mark();
}

} // namespace framelens::vision::scenes
