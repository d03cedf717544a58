#pragma once

#include "framelens/core/picture.h"

#include <optional>

namespace framelens {

/// The shares of red and blue in luma; BT.601's by default.
struct LumaWeights {
    double red = 0.299;
    double blue = 0.114;

    bool operator==(const LumaWeights&) const = default;
};

/// A picture at full size in planes of one byte a sample, not rotated. Cheap to copy, and valid
/// while it is held.
struct ColourFrame {
    PlaneView luma;
    /// Y, Cb and Cr or, without `yuv`, red, green and blue.
    std::array<PlaneView, 3> planes;
    std::optional<LumaWeights> yuv;
    bool fullRange = true;
    int halvingsX = 0; ///< Of the second and third planes.
    int halvingsY = 0;
    /// What makes it upright: swapping its axes, then reversing either.
    bool transposed = false;
    bool flipX = false;
    bool flipY = false;
    std::shared_ptr<const void> owner;

    Size size() const { return {luma.rowBytes, luma.rows}; }
};

ColourFrame colourFrameOf(const Picture& picture);

/// At another size, from the nearest pixels.
ColourFrame resampled(const ColourFrame& frame, Size size);

} // namespace framelens
