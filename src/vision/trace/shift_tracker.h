#pragma once

#include "src/vision/trace/cells.h"

#include <array>
#include <vector>

namespace framelens::vision {

/// Follows how far a filmed picture has moved since its first frame, by landmarks on its edges.
/// A landmark is held while it matches and gains trust with age, so the frame of a phone outvotes
/// a page that scrolls inside it.
class ShiftTracker {
public:
    /// Takes every frame, all of one size. Where too little matches, the last shift is held.
    void follow(const GreyImage& image, Exposure exposure);

    Shift shift() const { return m_shift; }

    /// Of the landmarks that either went with the last step or stayed put, the share that went.
    /// 0 if most did neither, as in a zoom or a cut.
    float agreement() const { return m_agreement; }

private:
    struct Landmark {
        Shift place;                   ///< In the steadied picture.
        Shift slope;                   ///< In levels a pixel.
        bool upright = false;          ///< The edge runs down rather than across.
        std::array<float, 3> levels{}; ///< Before, on and beyond the edge.
        float trust = 0;               ///< 0 where there is no landmark.
    };

    void soften(const GreyImage& image, Exposure exposure);
    bool inSight(const Landmark& landmark, Shift shift) const;
    float levelAt(float x, float y) const;
    std::array<float, 3> levelsAt(const Landmark& landmark, Shift shift) const;
    float match(const Landmark& landmark, Shift shift, float tolerance) const;
    Shift searched() const;
    Shift refined(Shift shift) const;
    Landmark strongestEdge(int left, int top, bool upright) const;
    void renewLandmarks();

    Size m_size;
    std::vector<float> m_soft;         ///< The latest frame, blurred and evenly exposed.
    std::vector<Landmark> m_landmarks; ///< Two for each tile.
    Shift m_shift;
    float m_agreement = 0;
};

} // namespace framelens::vision
