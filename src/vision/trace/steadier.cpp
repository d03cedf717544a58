#include "src/vision/trace/steadier.h"

#include <algorithm>
#include <cmath>

namespace framelens::vision {
namespace {

/// A picture is filmed if enough of its first frames jitter before too many have stood still.
constexpr int framesOnTrial = 45;
constexpr int mostStillFrames = 8;
constexpr int fewestJitters = 8;

/// Of the landmarks, few may stay behind: bars do in a scroll, and most do in an animation.
constexpr float wholePicture = 0.9F;

// In pixels of the reduced frame.
constexpr float leastJitter = 0.05F;
constexpr float leastWander = 0.05F;

/// A screen is new when one cell in so many moves by so many levels.
constexpr std::size_t cellsPerChangeOfNewScreen = 10;
constexpr float newContentStep = 12;

/// A scroll or a slide keeps to a line; a hand does not.
bool wanders(const std::vector<Shift>& steps) {
    float xx = 0;
    float xy = 0;
    float yy = 0;
    for (const auto [x, y] : steps) {
        xx += x * x;
        xy += x * y;
        yy += y * y;
    }
    // The eigenvalues: the squared movement along the main direction, and across it.
    const float along = (xx + yy) / 2 + std::hypot((xx - yy) / 2, xy);
    const float across = xx + yy - along;
    constexpr float leastShareAcross = 0.02F;
    return across >= leastShareAcross * along &&
           across >= leastWander * leastWander * static_cast<float>(steps.size());
}

} // namespace

void Steadier::add(const GreyImage& image) {
    if (image.size() != m_size) {
        m_size = image.size();
        m_tracker = {};
        measureCells(image, m_grid, m_cells);
    }
    const Shift before = m_tracker.shift();
    m_tracker.follow(image, m_meter.exposure());
    m_meter.follow(measureShiftedCells(image, m_grid, m_tracker.shift(), {}));
    update(measureShiftedCells(image, m_grid, m_tracker.shift(), m_meter.exposure()));
    if (m_verdict == Verdict::Open) {
        judge(before);
    }
}

/// A cell that comes back into sight would show late what it has missed, so it waits for a frame
/// in which much else changes.
void Steadier::update(const std::vector<std::optional<Cell>>& seen) {
    m_leftOut.resize(seen.size());
    std::size_t changed = 0;
    for (std::size_t at = 0; at < seen.size(); ++at) {
        const float step = std::abs(seen[at].value_or(m_cells[at]).luma - m_cells[at].luma);
        changed += !m_leftOut[at] && step >= newContentStep ? 1 : 0;
    }
    const bool newScreen = changed * cellsPerChangeOfNewScreen >= seen.size();
    for (std::size_t at = 0; at < seen.size(); ++at) {
        m_leftOut[at] = !seen[at] || (m_leftOut[at] && !newScreen);
        if (!m_leftOut[at]) {
            m_cells[at] = seen[at].value_or(m_cells[at]);
        }
    }
}

void Steadier::judge(Shift before) {
    const Shift step{m_tracker.shift().x - before.x, m_tracker.shift().y - before.y};
    if (std::hypot(step.x, step.y) < leastJitter) {
        ++m_stillFrames;
    } else if (m_tracker.agreement() >= wholePicture) {
        m_jitters.push_back(step);
    }
    if (std::ssize(m_jitters) >= fewestJitters && wanders(m_jitters)) {
        m_verdict = Verdict::Filmed;
    } else if (++m_frames == framesOnTrial || m_stillFrames > mostStillFrames) {
        m_verdict = Verdict::NotFilmed;
    }
}

} // namespace framelens::vision
