#pragma once

#include "framelens/core/picture.h"

#include <cstdint>

namespace framelens::media {

/// What makes a decoded frame upright: swapping its axes, then reversing either.
struct Orientation {
    bool transposed = false;
    bool flipX = false;
    bool flipY = false;

    /// The nearest to a display matrix. A missing or degenerate one changes nothing.
    static Orientation of(const std::int32_t* matrix);

    /// Clockwise; a mirrored picture is also reversed from left to right afterwards.
    int quarterTurns() const;

    Size applyTo(Size size) const;

    /// `pixels` holds one 0xAARRGGBB word a pixel. The result is opaque.
    Picture applyTo(const PlaneView& pixels) const;
};

} // namespace framelens::media
