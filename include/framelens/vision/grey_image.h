#pragma once

#include "framelens/core/picture.h"

#include <cstddef>
#include <memory>
#include <vector>

namespace framelens::vision {

/// The side of the squares in which images are compared.
inline constexpr int tileSide = 16;

/// Luma from 0 to 255, area-averaged, in the form that the comparisons read.
class GreyImage {
public:
    /// How many mirrored pixels surround the image, for SSIM's window.
    static constexpr int border = 5;

    /// Averages squares of `factor` pixels a side, leaving out incomplete ones at the right and
    /// the bottom, and stretches limited-range luma.
    GreyImage(const PlaneView& luma, bool fullRange, int factor);

    Size size() const { return m_size; }

    /// Rows and columns run into the border, and each row has `tileSide` spare values after it.
    const float* row(int y) const { return m_values.data() + offsetOf(y); }

private:
    std::ptrdiff_t offsetOf(int y) const { return (y + border) * m_stride + border; }
    void mirrorBorders();

    Size m_size;
    std::ptrdiff_t m_stride;
    std::vector<float> m_values;
};

/// max(1, round(short side / 256)), as the authors of SSIM advise.
int reductionFactor(Size size);

/// A video frame that is reduced when first needed, once for every analysis that looks at it.
/// Cheap to copy. For one thread at a time.
class ReducedFrame {
public:
    /// `fullSize` keeps every pixel.
    ReducedFrame(FrameView view, bool fullSize);

    const FrameView& view() const;
    const GreyImage& grey() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace framelens::vision
