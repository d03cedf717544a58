#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace framelens {

/// The content of a file, such as an encoded picture.
using Bytes = std::vector<std::uint8_t>;

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

/// An upright picture in rows without padding, each pixel 0xFFRRGGBB.
struct Picture {
    Size size;
    std::vector<std::uint32_t> pixels;

    bool operator==(const Picture&) const = default;
};

/// Rows of bytes that belong to someone else.
struct PlaneView {
    const std::uint8_t* data = nullptr;
    int rowBytes = 0; ///< Without padding.
    int rows = 0;
    std::ptrdiff_t stride = 0;

    const std::uint8_t* row(int y) const { return data + y * stride; }
};

/// A video frame as the decoder left it, not rotated. Cheap to copy, and valid while it is held.
struct FrameView {
    std::array<PlaneView, 4> planes; ///< Every decoded byte, palette included; the rest are empty.
    PlaneView luma;                  ///< One byte a pixel.
    bool fullRange = false;          ///< Luma runs from 0 to 255, not from 16 to 235.
    std::shared_ptr<const void> owner;
};

} // namespace framelens
