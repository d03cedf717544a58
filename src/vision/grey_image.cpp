#include "framelens/vision/grey_image.h"

#include "src/vision/kernels.h"

#include <algorithm>
#include <optional>
#include <type_traits>

namespace framelens::vision {
namespace {

constexpr float limitedBlack = 16;
constexpr float limitedWhite = 235;

/// The pixel that stands at `position` when a line is mirrored with its end pixels repeated.
int mirrored(int position, int length) {
    const int phase = (position % (2 * length) + 2 * length) % (2 * length);
    return phase < length ? phase : 2 * length - 1 - phase;
}

template <typename Length>
void sumRunsOf(Length runLength, const std::uint16_t* values, float* sums, int count) {
    const int length = runLength;
    for (int run = 0; run < count; ++run, values += length) {
        int sum = 0;
#pragma GCC unroll 8
        for (int i = 0; i < length; ++i) {
            sum += values[i];
        }
        sums[run] = static_cast<float>(sum);
    }
}

/// Adds up `count` runs of `length` values. The lengths of usual screens get unrolled loops.
template <int Usual = 6>
void sumRuns(int length, const std::uint16_t* values, float* sums, int count) {
    if constexpr (Usual == 0) {
        sumRunsOf(length, values, sums, count);
    } else if (length == Usual) {
        sumRunsOf(std::integral_constant<int, Usual>{}, values, sums, count);
    } else {
        sumRuns<Usual - 1>(length, values, sums, count);
    }
}

} // namespace

GreyImage::GreyImage(const PlaneView& luma, bool fullRange, int factor)
    : m_size{luma.rowBytes / factor, luma.rows / factor},
      m_stride(m_size.width + tileSide + 2 * border),
      m_values(m_stride * (m_size.height + 2 * border)) {
    const float stretch = fullRange ? 1 : 255 / (limitedWhite - limitedBlack);
    const float gain = stretch / static_cast<float>(factor * factor);
    const float offset = fullRange ? 0 : -limitedBlack * stretch;
    std::vector<std::uint16_t> columns(luma.rowBytes);
    for (int y = 0; y < m_size.height; ++y) {
        float* out = m_values.data() + offsetOf(y);
        kernels::sumColumns({luma.row(y * factor), luma.rowBytes, factor, luma.stride},
                            columns.data());
        sumRuns(factor, columns.data(), out, m_size.width);
        kernels::rescale(out, m_size.width, gain, offset);
    }
    mirrorBorders();
}

void GreyImage::mirrorBorders() {
    const auto [width, height] = m_size;
    float* const origin = m_values.data() + offsetOf(0);
    for (int distance = 1; distance <= border; ++distance) {
        for (const int x : {-distance, width - 1 + distance}) {
            const int source = mirrored(x, width);
            for (int y = 0; y < height; ++y) {
                origin[y * m_stride + x] = origin[y * m_stride + source];
            }
        }
    }
    for (int distance = 1; distance <= border; ++distance) {
        for (const int y : {-distance, height - 1 + distance}) {
            std::copy_n(row(mirrored(y, height)) - border, m_stride,
                        origin + y * m_stride - border);
        }
    }
}

int reductionFactor(Size size) {
    return std::max(1, (std::min(size.width, size.height) + 128) / 256);
}

struct ReducedFrame::State {
    FrameView view;
    int factor = 1;
    std::optional<GreyImage> grey;
};

ReducedFrame::ReducedFrame(FrameView view, bool fullSize) : m_state(std::make_shared<State>()) {
    m_state->factor = fullSize ? 1 : reductionFactor({view.luma.rowBytes, view.luma.rows});
    m_state->view = std::move(view);
}

const FrameView& ReducedFrame::view() const {
    return m_state->view;
}

const GreyImage& ReducedFrame::grey() const {
    if (!m_state->grey) {
        m_state->grey.emplace(view().luma, view().fullRange, m_state->factor);
    }
    return *m_state->grey;
}

} // namespace framelens::vision
