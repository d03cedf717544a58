#include "src/vision/scenes/stage.h"

#include "framelens/core/error.h"
#include "framelens/vision/trace.h"

namespace framelens::vision::scenes {
namespace {

/// The tallest status bars, round a camera cut-out, take this much of the height.
constexpr double statusBarShare = 0.06;

/// How far from the middle something still looks centred, in shares of the width and the height.
constexpr double centredAcross = 0.04;
constexpr double centredDown = 0.2;

} // namespace

Stage::Stage(const Recording& recording) : m_recording(recording) {
    const TraceReader reader(recording.trace);
    if (reader.frameCount() != recording.index.frameCount()) {
        throw Error({.cause = "The saved analysis of this video does not match its frames.",
                     .remedy = "Delete the session and import the video again."});
    }
    m_grid = reader.glimpse().size;
    m_counts = cellsThatCount(m_grid, recording.areas);
    narrowTo({0, 0, m_grid.width, m_grid.height});
    for (const Nanos time : recording.index.times) {
        m_times.push_back(fromSeconds(toSeconds(time) * recording.timeScale));
    }
}

void Stage::narrowTo(const Box& display) {
    m_display = display;
    double counted = 0;
    for (int y = display.top; y < display.bottom; ++y) {
        for (int x = display.left; x < display.right; ++x) {
            counted += m_counts[y * m_grid.width + x];
        }
    }
    m_shareOfCell = 1 / std::max(1.0, counted);
    if (std::ranges::count(m_recording.areas, Area::Kind::Watch, &Area::kind) == 0) {
        m_statusBarRows =
            display.top + static_cast<int>(std::lround(statusBarShare * display.height()));
    }
}

bool Stage::isCentred(const Box& box) const {
    const double across = (box.left + box.right - m_display.left - m_display.right) / 2.0;
    const double down = (box.top + box.bottom - m_display.top - m_display.bottom) / 2.0;
    return std::abs(across) <= centredAcross * m_display.width() &&
           std::abs(down) <= centredDown * m_display.height();
}

Area Stage::areaOf(const Box& box) const {
    const double columns = m_grid.width;
    const double rows = m_grid.height;
    const int left = std::max(0, box.left);
    const int top = std::max(0, box.top);
    return {.x = left / columns,
            .y = top / rows,
            .width = (std::min(box.right, m_grid.width) - left) / columns,
            .height = (std::min(box.bottom, m_grid.height) - top) / rows};
}

} // namespace framelens::vision::scenes
