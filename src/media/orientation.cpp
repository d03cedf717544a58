#include "src/media/orientation.h"

#include <cstdlib>

namespace framelens::media {

Orientation Orientation::of(const std::int32_t* matrix) {
    if (matrix == nullptr) {
        return {};
    }
    // The matrix takes (x, y) to (a x + c y, b x + d y).
    const std::int64_t a = matrix[0];
    const std::int64_t b = matrix[1];
    const std::int64_t c = matrix[3];
    const std::int64_t d = matrix[4];
    if (a * d == b * c) {
        return {};
    }
    if (std::abs(b) + std::abs(c) > std::abs(a) + std::abs(d)) {
        return {.transposed = true, .flipX = c < 0, .flipY = b < 0};
    }
    return {.flipX = a < 0, .flipY = d < 0};
}

int Orientation::quarterTurns() const {
    return (transposed ? 1 : 0) + (flipY ? 2 : 0);
}

Size Orientation::applyTo(Size size) const {
    return transposed ? Size{size.height, size.width} : size;
}

Picture Orientation::applyTo(const PlaneView& pixels) const {
    constexpr int pixelBytes = sizeof(std::uint32_t);
    const Size size = applyTo(Size{pixels.rowBytes / pixelBytes, pixels.rows});
    const std::ptrdiff_t stride = pixels.stride / pixelBytes;
    const std::ptrdiff_t across = transposed ? stride : 1;
    const std::ptrdiff_t down = transposed ? 1 : stride;
    const auto* source = reinterpret_cast<const std::uint32_t*>(pixels.data);

    Picture picture{size, std::vector<std::uint32_t>(size.width * size.height)};
    std::uint32_t* out = picture.pixels.data();
    for (int y = 0; y < size.height; ++y) {
        const std::uint32_t* line = source + (flipY ? size.height - 1 - y : y) * down;
        for (int x = 0; x < size.width; ++x) {
            *out++ = line[(flipX ? size.width - 1 - x : x) * across] | 0xFF000000;
        }
    }
    return picture;
}

} // namespace framelens::media
