#include "ui/picker/viewing/fetch_plan.h"

#include <algorithm>
#include <cstdlib>

namespace framelens::ui {
namespace {

/// Kept on the way to a jump's frame, for the first moments of a held Left key. Each one delays the
/// jump by its conversion.
constexpr int mostLead = 48;
constexpr int mostAhead = 60;
constexpr int mostBehind = 360;
constexpr int nextDoor = 3;
/// Frames that can surely be decoded and kept in the time that a held key takes for one.
constexpr int fetchesPerStep = 6;

/// The frames worth holding round the current one. With the pinned ones they fit the capacity.
struct Reach {
    int behind = 0;
    int ahead = 0;
};

bool goesOn(Travel travel) {
    return travel == Travel::Forwards || travel == Travel::Playing;
}

Reach reachOf(const FrameDemand& demand) {
    const int room = std::max(0, demand.capacity - 1 - static_cast<int>(demand.pinned.size()));
    const int ahead = std::min(goesOn(demand.travel) ? (room + 1) / 2 : room / 5, mostAhead);
    return {std::min(room - ahead, mostBehind), ahead};
}

class Planner {
public:
    Planner(const FrameDemand& demand, const std::set<FrameNumber>& held, const WayInto& wayInto)
        : m_demand(demand), m_held(held), m_wayInto(wayInto), m_reach(reachOf(demand)) {}

    std::optional<FrameNumber> next() const {
        if (!m_held.contains(m_demand.current)) {
            return towardsCurrent();
        }
        const bool goesBack = m_demand.travel == Travel::Backwards;
        std::optional<FrameNumber> frame = goesBack ? std::nullopt : ahead(nextDoor);
        frame = frame ? frame : pinned();
        frame = frame || goesBack ? frame : ahead(m_reach.ahead);
        return frame || goesOn(m_demand.travel) ? frame : behind();
    }

private:
    FrameNumber towardsCurrent() const {
        const FrameNumber current = m_demand.current;
        const FrameNumber from = m_wayInto(current);
        if (m_demand.travel == Travel::Playing) {
            // A decoder that is slower than the video still shows some of the frames it passes.
            return firstMissing(std::min(from + nextDoor, current), current).value_or(current);
        }
        const int lead = std::min(mostLead, m_reach.behind);
        FrameNumber next = *firstMissing(std::max(from, current - lead), current);
        for (const FrameNumber frame : m_demand.pinned) {
            if (frame >= from && frame < next && !m_held.contains(frame)) {
                next = frame;
            }
        }
        return next;
    }

    std::optional<FrameNumber> pinned() const {
        const auto found = std::ranges::find_if(
            m_demand.pinned, [this](FrameNumber frame) { return !m_held.contains(frame); });
        return found == m_demand.pinned.end() ? std::nullopt : std::optional(*found);
    }

    std::optional<FrameNumber> ahead(int count) const {
        const FrameNumber last = m_demand.current + std::min(count, m_reach.ahead);
        return firstMissing(m_demand.current + 1, std::min(last, m_demand.frameCount - 1));
    }

    /// Waits until half of the reach is used up, since each run may cost a whole GOP. The run is no
    /// longer than can be finished before the user reaches the gap.
    std::optional<FrameNumber> behind() const {
        const FrameNumber nearest = std::max(0, m_demand.current - (m_reach.behind + 1) / 2);
        for (FrameNumber gap = m_demand.current - 1; gap >= nearest; --gap) {
            if (!m_held.contains(gap)) {
                const int length = std::max(mostLead, (m_demand.current - gap) * fetchesPerStep);
                return firstMissing(
                    std::max({m_wayInto(gap), gap - length, m_demand.current - m_reach.behind}),
                    gap);
            }
        }
        return std::nullopt;
    }

    std::optional<FrameNumber> firstMissing(FrameNumber first, FrameNumber last) const {
        for (FrameNumber frame = first; frame <= last; ++frame) {
            if (!m_held.contains(frame)) {
                return frame;
            }
        }
        return std::nullopt;
    }

    const FrameDemand& m_demand;
    const std::set<FrameNumber>& m_held;
    const WayInto& m_wayInto;
    Reach m_reach;
};

} // namespace

std::optional<FrameNumber> nextToFetch(const FrameDemand& demand, const std::set<FrameNumber>& held,
                                       const WayInto& wayInto) {
    return Planner(demand, held, wayInto).next();
}

std::vector<FrameNumber> surplus(const FrameDemand& demand, const std::set<FrameNumber>& held) {
    const Reach reach = reachOf(demand);
    std::vector<FrameNumber> spare;
    std::ranges::copy_if(held, std::back_inserter(spare), [&](FrameNumber frame) {
        return (frame < demand.current - reach.behind || frame > demand.current + reach.ahead) &&
               std::ranges::count(demand.pinned, frame) == 0;
    });
    std::ranges::sort(spare, std::greater(),
                      [&](FrameNumber frame) { return std::abs(frame - demand.current); });
    const std::ptrdiff_t excess = std::ssize(held) - demand.capacity;
    spare.resize(std::clamp<std::ptrdiff_t>(excess, 0, std::ssize(spare)));
    return spare;
}

} // namespace framelens::ui
