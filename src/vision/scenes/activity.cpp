#include "src/vision/scenes/activity.h"

#include "src/vision/scenes/steps.h"
#include "src/vision/trace/layout.h"

#include <utility>

namespace framelens::vision::scenes {
namespace {

/// Changes in neighbouring squares of this many cells a side are one patch, as a word's letters.
constexpr int squareSide = 3;

/// Faint pieces that fit in a square of this many cells a side are one, as a button's outline.
constexpr int buttonSide = 16;

/// Noise is weak and everywhere: a patch in a stirred frame is believed if it has a sharp step,
/// or if the frame's plain steps are more than a sprinkling.

constexpr double sprinkling = 0.08;

constexpr int fewestCells = 2;
/// Bounds the memory; the smallest patches of a frame are merged into one.
constexpr std::size_t mostPatches = 12;

/// A phone within the picture is tall, has a border wider than a page's margins (in cells), and
/// at some point changes nearly all over at once.
constexpr int thinnestBorder = 4;
constexpr double leastPhoneAspect = 1.6;
constexpr double leastDisplayHeight = 0.6;
constexpr double changesAsOne = 0.7;

void absorb(Patch& patch, const Patch& other) {
    patch.box = patch.box.joined(other.box);
    patch.cells += other.cells;
    patch.plainCells += other.plainCells;
    patch.peak = std::max(patch.peak, other.peak);
}

void addTo(std::vector<Patch>& patches, const Patch& patch) {
    const auto button = std::ranges::find_if(patches, [&](const Patch& other) {
        const Box both = other.box.joined(patch.box);
        return std::max(other.peak, patch.peak) <= plainStep &&
               std::min(other.cells, patch.cells) >= fewestCells &&
               std::max(both.width(), both.height()) <= buttonSide;
    });
    if (button == patches.end()) {
        patches.push_back(patch);
    } else {
        absorb(*button, patch);
    }
}

class PatchFinder {
public:
    /// A margin of empty squares saves checking for the edges.
    explicit PatchFinder(Size grid)
        : m_columns(grid.width),
          m_stride(grid.width / squareSide + 3),
          m_squares(static_cast<std::size_t>(m_stride) * (grid.height / squareSide + 3)) {}

    void add(const Step& step) {
        const int x = step.cell % m_columns;
        const int y = step.cell / m_columns;
        const int square = (y / squareSide + 1) * m_stride + x / squareSide + 1;
        if (m_squares[square].cells == 0) {
            m_used.push_back(square);
        }
        absorb(m_squares[square], {.box = {x, y, x + 1, y + 1},
                                   .cells = 1,
                                   .plainCells = step.plain ? 1 : 0,
                                   .peak = step.size});
    }

    /// The patches of the steps added since the last call, largest first.
    std::vector<Patch> take(FrameNumber frame) {
        std::vector<Patch> patches;
        for (const int square : std::exchange(m_used, {})) {
            Patch patch{.frame = frame};
            gather(square, patch);
            addTo(patches, patch);
        }
        std::erase_if(patches, [](const Patch& patch) { return patch.cells < fewestCells; });
        std::ranges::stable_sort(patches, std::greater{}, &Patch::cells);
        for (; patches.size() > mostPatches; patches.pop_back()) {
            absorb(patches[mostPatches - 1], patches.back());
        }
        return patches;
    }

private:
    void gather(int seed, Patch& patch) {
        const auto visit = [&](int square) {
            if (m_squares[square].cells > 0) {
                absorb(patch, std::exchange(m_squares[square], {}));
                m_frontier.push_back(square);
            }
        };
        visit(seed);
        while (!m_frontier.empty()) {
            const int square = m_frontier.back();
            m_frontier.pop_back();
            for (const int middle : {square - m_stride, square, square + m_stride}) {
                visit(middle - 1);
                visit(middle);
                visit(middle + 1);
            }
        }
    }

    int m_columns;
    int m_stride;
    std::vector<Patch> m_squares;
    std::vector<int> m_used;
    std::vector<int> m_frontier;
};

} // namespace

Activity measureActivity(const Stage& stage, const Task& task) {
    const bool stillShakes = isShaky(stage, task);
    Activity activity{.frames = {FrameActivity{}},
                      .shaky = stillShakes || layout::isSteadied(stage.trace())};
    TraceReader reader(stage.trace());
    reader.next();
    StepMeter meter(stage, reader.glimpse(), stillShakes);
    PatchFinder finder(stage.grid());
    while (reader.next()) {
        task.report(static_cast<double>(reader.frame()) / reader.frameCount());
        const std::vector<Step>& steps = meter.measure(reader);
        const int moved = static_cast<int>(steps.size());
        const bool stirred = stage.share(moved) >= stirredShare;
        int faint = 0;
        int plain = 0;
        for (const Step& step : steps) {
            faint += step.size >= faintStep ? 1 : 0;
            plain += step.plain ? 1 : 0;
            // Faint steps all over the picture say nothing about where something happened.
            if (step.plain || (!stirred && step.size >= faintStep)) {
                finder.add(step);
            }
        }
        const bool noisy = stirred && plain < sprinkling * moved;
        for (const Patch& patch : finder.take(reader.frame())) {
            if (!noisy || patch.peak >= sharpStep) {
                activity.patches.push_back(patch);
            }
        }
        activity.frames.push_back({stage.share(faint), reader.stale()});
    }
    return activity;
}

Box findDisplay(const Stage& stage, const Activity& activity) {
    Box changing;
    Patch wholeFrame;
    int largest = 0;
    for (const Patch& patch : activity.patches) {
        if (patch.peak >= sharpStep) {
            changing = changing.joined(patch.box);
            if (patch.frame != wholeFrame.frame) {
                wholeFrame = patch;
            }
            wholeFrame.box = wholeFrame.box.joined(patch.box);
            largest = std::max(largest, wholeFrame.box.area());
        }
    }
    const Box whole = stage.display();
    const bool bordered = std::min(changing.left, whole.right - changing.right) >= thinnestBorder;
    const bool likePhone = changing.height() >= leastPhoneAspect * changing.width() &&
                           changing.height() >= leastDisplayHeight * whole.height();
    return bordered && likePhone && largest >= changesAsOne * changing.area() ? changing : whole;
}

} // namespace framelens::vision::scenes
