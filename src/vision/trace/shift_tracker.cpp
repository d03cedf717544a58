#include "src/vision/trace/shift_tracker.h"

#include <algorithm>
#include <cmath>

namespace framelens::vision {
namespace {

// In pixels of the reduced frame.
constexpr int largestStep = 4;
constexpr float acrossEdge = 2;
constexpr int margin = 3;
constexpr float looseTolerance = 1;
constexpr float closeTolerance = 0.5F;

/// In levels a pixel: above a sensor's noise.
constexpr float leastSlope = 4;
constexpr int fewestMatches = 12;
constexpr float exactMatch = 0.95F;
constexpr int refinements = 4;
/// Leaves the shift alone in a direction that no edge speaks for.
constexpr float damping = 0.02F;

constexpr float firstTrust = 0.01F;
constexpr float trustGrowth = 1.3F;

/// In shares of the short side. A picture that has gone further has scrolled or panned, and is
/// taken as it lies.
constexpr float largestShift = 0.15F;

} // namespace

void ShiftTracker::follow(const GreyImage& image, Exposure exposure) {
    soften(image, exposure);
    Shift shift = searched();
    for (int round = 0; round < refinements; ++round) {
        shift = refined(shift);
    }
    int seen = 0;
    int matches = 0;
    float went = 0;
    float stayed = 0;
    for (const Landmark& landmark : m_landmarks) {
        const float there = match(landmark, shift, closeTolerance);
        const float here = match(landmark, m_shift, closeTolerance);
        seen += inSight(landmark, shift) ? 1 : 0;
        matches += there > 0 ? 1 : 0;
        went += there > here ? 1.0F : 0.0F;
        stayed += here > std::max(there, exactMatch) ? 1.0F : 0.0F;
    }
    m_agreement = 2 * matches > seen ? went / std::max(1.0F, went + stayed) : 0;
    if (matches >= fewestMatches) {
        m_shift = shift;
    }
    const auto shortSide = static_cast<float>(std::min(m_size.width, m_size.height));
    if (std::hypot(m_shift.x, m_shift.y) > largestShift * shortSide) {
        m_shift = {};
        m_landmarks.clear();
    }
    renewLandmarks();
}

void ShiftTracker::soften(const GreyImage& image, Exposure exposure) {
    m_size = image.size();
    m_soft.resize(static_cast<std::size_t>(m_size.width) * m_size.height);
    auto out = m_soft.begin();
    for (int y = 0; y < m_size.height; ++y) {
        const float* above = image.row(y - 1);
        const float* here = image.row(y);
        const float* below = image.row(y + 1);
        const auto column = [&](int x) { return above[x] + here[x] + below[x]; };
        for (int x = 0; x < m_size.width; ++x) {
            *out++ = exposure.evened((column(x - 1) + column(x) + column(x + 1)) * (1.0F / 9));
        }
    }
}

bool ShiftTracker::inSight(const Landmark& landmark, Shift shift) const {
    const float x = landmark.place.x + shift.x;
    const float y = landmark.place.y + shift.y;
    return landmark.trust > 0 && x >= acrossEdge && y >= acrossEdge &&
           x < static_cast<float>(m_size.width - margin) - 0.5F &&
           y < static_cast<float>(m_size.height - margin) - 0.5F;
}

float ShiftTracker::levelAt(float x, float y) const {
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const float right = x - static_cast<float>(column);
    const float* at = &m_soft[row * m_size.width + column];
    const float upper = at[0] + right * (at[1] - at[0]);
    at += m_size.width;
    const float lower = at[0] + right * (at[1] - at[0]);
    return upper + (y - static_cast<float>(row)) * (lower - upper);
}

std::array<float, 3> ShiftTracker::levelsAt(const Landmark& landmark, Shift shift) const {
    const float x = landmark.place.x + shift.x;
    const float y = landmark.place.y + shift.y;
    const Shift step = landmark.upright ? Shift{acrossEdge, 0} : Shift{0, acrossEdge};
    return {levelAt(x - step.x, y - step.y), levelAt(x, y), levelAt(x + step.x, y + step.y)};
}

/// From 1 for a perfect match to 0 for one that is `tolerance` pixels out, or worse.
float ShiftTracker::match(const Landmark& landmark, Shift shift, float tolerance) const {
    if (!inSight(landmark, shift)) {
        return 0;
    }
    const auto levels = levelsAt(landmark, shift);
    const float error = std::max({std::abs(levels[0] - landmark.levels[0]),
                                  std::abs(levels[1] - landmark.levels[1]),
                                  std::abs(levels[2] - landmark.levels[2])}) /
                        (tolerance * (std::abs(landmark.slope.x) + std::abs(landmark.slope.y)));
    return std::max(0.0F, 1 - error * error);
}

/// The step of whole pixels from the last shift that most trusted landmarks match; short ones win
/// a near tie, as in a pattern that repeats.
Shift ShiftTracker::searched() const {
    constexpr float costOfPixel = 0.01F;
    Shift best = m_shift;
    float bestScore = 0;
    for (int down = -largestStep; down <= largestStep; ++down) {
        for (int right = -largestStep; right <= largestStep; ++right) {
            const Shift step{static_cast<float>(right), static_cast<float>(down)};
            const Shift shift{m_shift.x + step.x, m_shift.y + step.y};
            float score = 0;
            for (const Landmark& landmark : m_landmarks) {
                score += landmark.trust * match(landmark, shift, looseTolerance);
            }
            score *= 1 - costOfPixel * std::hypot(step.x, step.y);
            if (score > bestScore) {
                bestScore = score;
                best = shift;
            }
        }
    }
    return best;
}

/// One Lucas-Kanade step, in which landmarks count by their trust and by how well they match.
Shift ShiftTracker::refined(Shift shift) const {
    float xx = 0;
    float xy = 0;
    float yy = 0;
    Shift pull;
    for (const Landmark& landmark : m_landmarks) {
        const float fit = match(landmark, shift, looseTolerance);
        if (fit > 0) {
            const auto [x, y] = landmark.slope;
            const float weight = landmark.trust * fit * fit / std::hypot(x, y);
            const float error = landmark.levels[1] - levelsAt(landmark, shift)[1];
            xx += weight * x * x;
            xy += weight * x * y;
            yy += weight * y * y;
            pull = {pull.x + weight * x * error, pull.y + weight * y * error};
        }
    }
    const float stiffness = damping * (xx + yy) + firstTrust;
    xx += stiffness;
    yy += stiffness;
    const float determinant = xx * yy - xy * xy;
    return {shift.x + (yy * pull.x - xy * pull.y) / determinant,
            shift.y + (xx * pull.y - xy * pull.x) / determinant};
}

ShiftTracker::Landmark ShiftTracker::strongestEdge(int left, int top, bool upright) const {
    const int width = m_size.width;
    const int across = upright ? 1 : width;
    int best = 0;
    float steepest = 2 * leastSlope;
    for (int y = std::max(top, margin); y < std::min(top + tileSide, m_size.height - margin - 1);
         ++y) {
        for (int x = std::max(left, margin); x < std::min(left + tileSide, width - margin - 1);
             ++x) {
            const int at = y * width + x;
            if (const float rise = std::abs(m_soft[at + across] - m_soft[at - across]);
                rise > steepest) {
                steepest = rise;
                best = at;
            }
        }
    }
    if (best == 0) {
        return {};
    }
    const int row = best / width;
    Landmark landmark{.place = {static_cast<float>(best % width) - m_shift.x,
                                static_cast<float>(row) - m_shift.y},
                      .slope = {(m_soft[best + 1] - m_soft[best - 1]) / 2,
                                (m_soft[best + width] - m_soft[best - width]) / 2},
                      .upright = upright,
                      .trust = firstTrust};
    landmark.levels = levelsAt(landmark, m_shift);
    return landmark;
}

void ShiftTracker::renewLandmarks() {
    const auto tilesIn = [](int pixels) { return (pixels + tileSide - 1) / tileSide; };
    const int columns = tilesIn(m_size.width);
    m_landmarks.resize(std::size_t{2} * columns * tilesIn(m_size.height));
    for (int slot = 0; slot < std::ssize(m_landmarks); ++slot) {
        Landmark& landmark = m_landmarks[slot];
        if (match(landmark, m_shift, closeTolerance) > 0) {
            landmark.trust = std::min(1.0F, landmark.trust * trustGrowth);
        } else {
            const int tile = slot / 2;
            landmark =
                strongestEdge(tile % columns * tileSide, tile / columns * tileSide, slot % 2 == 0);
        }
    }
}

} // namespace framelens::vision
