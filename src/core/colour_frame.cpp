#include "framelens/core/colour_frame.h"

namespace framelens {
namespace {

/// Gives `frame` four planes of its own, and fills them from `samplesAt(x, y)`, luma first.
template <typename Samples>
ColourFrame filled(ColourFrame frame, Size size, Samples samplesAt) {
    const std::size_t area = static_cast<std::size_t>(size.width) * size.height;
    const auto bytes = std::make_shared<Bytes>(4 * area);
    std::uint8_t* out = bytes->data();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x, ++out) {
            const std::array<std::uint8_t, 4> samples = samplesAt(x, y);
            for (std::size_t plane = 0; plane < samples.size(); ++plane) {
                out[plane * area] = samples[plane];
            }
        }
    }
    const auto plane = [&](std::size_t number) {
        return PlaneView{bytes->data() + number * area, size.width, size.height, size.width};
    };
    frame.luma = plane(0);
    frame.planes = {plane(1), plane(2), plane(3)};
    frame.halvingsX = 0;
    frame.halvingsY = 0;
    frame.owner = bytes;
    return frame;
}

} // namespace

ColourFrame colourFrameOf(const Picture& picture) {
    return filled({}, picture.size,
                  [pixels = picture.pixels.data(), width = picture.size.width](int x, int y) {
                      const std::uint32_t pixel = pixels[y * width + x];
                      const auto red = static_cast<std::uint8_t>(pixel >> 16);
                      const auto green = static_cast<std::uint8_t>(pixel >> 8);
                      const auto blue = static_cast<std::uint8_t>(pixel);
                      const auto luma = static_cast<std::uint8_t>(
                          (299 * red + 587 * green + 114 * blue + 500) / 1000);
                      return std::array{luma, red, green, blue};
                  });
}

ColourFrame resampled(const ColourFrame& frame, Size size) {
    return filled(frame, size, [&](int x, int y) {
        const int column = (2 * x + 1) * frame.size().width / (2 * size.width);
        const int row = (2 * y + 1) * frame.size().height / (2 * size.height);
        return std::array{frame.luma.row(row)[column], frame.planes[0].row(row)[column],
                          frame.planes[1].row(row >> frame.halvingsY)[column >> frame.halvingsX],
                          frame.planes[2].row(row >> frame.halvingsY)[column >> frame.halvingsX]};
    });
}

} // namespace framelens
