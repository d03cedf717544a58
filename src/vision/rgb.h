#pragma once

#include "framelens/core/colour_frame.h"

#include <algorithm>
#include <cmath>

namespace framelens::vision {

struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;
};

/// Reads a frame's pixels in whole numbers alone, so that every processor gives the same colours.
class RgbReader {
public:
    explicit RgbReader(const ColourFrame& frame) : m_frame(frame), m_isYuv(frame.yuv.has_value()) {
        const auto [red, blue] = frame.yuv.value_or(LumaWeights{});
        const double green = 1 - red - blue;
        const double chroma = frame.fullRange ? 2 : 2 * 255.0 / 224;
        m_black = frame.fullRange ? 0 : 16;
        m_lumaGain = fixed(frame.fullRange ? 1 : 255.0 / 219);
        m_redByCr = fixed(chroma * (1 - red));
        m_blueByCb = fixed(chroma * (1 - blue));
        m_greenByCr = fixed(chroma * (1 - red) * red / green);
        m_greenByCb = fixed(chroma * (1 - blue) * blue / green);
    }

    /// From a sample of each plane, and not yet clipped: a level may be up to 384 out of range.
    Rgb unclipped(int first, int second, int third) const {
        if (!m_isYuv) {
            return {first, second, third};
        }
        const int luma = (first - m_black) * m_lumaGain + (1 << (fractionBits - 1));
        const int cb = second - 128;
        const int cr = third - 128;
        return {level(luma + m_redByCr * cr), level(luma - m_greenByCb * cb - m_greenByCr * cr),
                level(luma + m_blueByCb * cb)};
    }

    Rgb of(int first, int second, int third) const {
        const auto [red, green, blue] = unclipped(first, second, third);
        return {std::clamp(red, 0, 255), std::clamp(green, 0, 255), std::clamp(blue, 0, 255)};
    }

    Rgb at(int x, int y) const {
        const int row = y >> m_frame.halvingsY;
        const int column = x >> m_frame.halvingsX;
        return of(m_frame.planes[0].row(y)[x], m_frame.planes[1].row(row)[column],
                  m_frame.planes[2].row(row)[column]);
    }

private:
    static constexpr int fractionBits = 16;

    static int fixed(double value) {
        return static_cast<int>(std::lround(value * (1 << fractionBits)));
    }
    static int level(int value) { return value >> fractionBits; }

    const ColourFrame& m_frame;
    bool m_isYuv;
    int m_black = 0;
    int m_lumaGain = 0;
    int m_redByCr = 0;
    int m_blueByCb = 0;
    int m_greenByCr = 0;
    int m_greenByCb = 0;
};

} // namespace framelens::vision
