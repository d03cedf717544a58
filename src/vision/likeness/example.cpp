#include "src/vision/likeness/example.h"

#include <algorithm>

namespace framelens::vision::likeness {
namespace {

using namespace std::chrono_literals;

/// Long enough to be a stage and not a step of an animation.
constexpr Nanos stageTime = 150ms;
/// A spinner or a shimmer moves less than this, so its screen is one stage.
constexpr double stageWobble = 0.3;
constexpr std::size_t mostStages = 8;
/// A caret blinks at least once in this time.
constexpr Nanos afterglow = 700ms;
/// The screen has plainly changed at this share of the farthest that it gets.
constexpr double departureShare = 0.25;

/// Collects the pictures that stay on screen.
class StageCollector {
public:
    explicit StageCollector(const Cells& mask) : m_mask(mask) {}

    void add(const Cells& cells, Nanos shownFor) {
        if (m_first.empty() || distance(cells, m_first, m_mask) > stageWobble) {
            m_first = cells;
            m_held = {};
        }
        const bool wasStage = m_held >= stageTime;
        m_held += shownFor;
        if (m_held >= stageTime && !wasStage) {
            m_stages.push_back(m_first);
        }
    }

    /// The latest ones, which are the likeliest to be taken for the end.
    std::vector<Cells> finish(const Example& example) {
        std::erase_if(m_stages, [&](const Cells& stage) {
            return distance(stage, example.end, example.mask) <= 2 * negligible ||
                   distance(stage, example.before, example.mask) <= stageWobble;
        });
        const auto surplus = std::ssize(m_stages) - static_cast<std::ptrdiff_t>(mostStages);
        return {m_stages.begin() + std::max<std::ptrdiff_t>(0, surplus), m_stages.end()};
    }

private:
    const Cells& m_mask;
    Cells m_first;
    Nanos m_held{};
    std::vector<Cells> m_stages;
};

/// Takes out the cells that move on after the end, unless that is the next action or the very
/// movement that the end was picked in.
void maskAfterglow(Example& example, const Cells& moved, const Cells& beforeEnd) {
    Cells calm = example.mask;
    for (std::size_t cell = 0; cell < calm.size(); ++cell) {
        if (moved[cell] != 0 && !differs(beforeEnd[cell], example.end[cell])) {
            calm[cell] = 0;
        }
    }
    if (5 * std::ranges::count(calm, 1) >= 4 * std::ranges::count(example.mask, 1)) {
        example.mask = std::move(calm);
    }
}

} // namespace

Example exampleOf(const Recording& source, FrameNumber start, FrameNumber end, Size size,
                  const Cells& mask, const Task& task) {
    Example example{.mask = mask};
    StageCollector stages(mask);
    Cells beforeEnd;
    Cells moved(mask.size());
    Curve fromBefore;
    Cells held;
    for (TraceReader reader(source.trace); reader.next();) {
        task.checkpoint();
        const FrameNumber frame = reader.frame();
        if (frame < start - 1) {
            continue;
        }
        if (frame > end && timeBetween(source, end, frame) > afterglow) {
            break;
        }
        const Cells cells = resampled(reader.glimpse(), size);
        if (example.before.empty()) {
            example.before = beforeEnd = cells;
        }
        if (frame >= start && frame <= end) {
            fromBefore.push_back(distance(cells, example.before, mask));
            if (held.empty() || distance(cells, held, mask) > negligible) {
                held = cells;
                example.stillBeforeEnd = timeBetween(source, frame, end);
            }
        }
        if (frame >= start && frame < end) {
            stages.add(cells, timeBetween(source, frame, frame + 1));
            beforeEnd = cells;
        } else if (frame == end) {
            example.end = cells;
        } else if (frame > end) {
            for (std::size_t cell = 0; cell < cells.size(); ++cell) {
                if (differs(cells[cell], example.end[cell])) {
                    moved[cell] = 1;
                }
            }
        }
    }

    maskAfterglow(example, moved, beforeEnd);
    example.stages = stages.finish(example);
    example.firstStep = fromBefore.front();
    example.lastStep = distance(beforeEnd, example.end, example.mask);
    example.plainChange = departureShare * std::ranges::max(fromBefore);
    const auto departure =
        std::ranges::find_if(fromBefore, [&](double d) { return d >= example.plainChange; });
    example.lead = timeBetween(source, start,
                               start + static_cast<FrameNumber>(departure - fromBefore.begin()));
    return example;
}

} // namespace framelens::vision::likeness
