#include "src/media/digest.h"

extern "C" {
#include <libavutil/md5.h>
}

#include <fmt/core.h>

namespace framelens::media {

std::string md5Of(const AVFrame& frame) {
    const std::unique_ptr<AVMD5, decltype(&av_free)> state(allocated(av_md5_alloc()), av_free);
    av_md5_init(state.get());
    for (const PlaneView& plane : planesOf(frame)) {
        for (int y = 0; y < plane.rows; ++y) {
            av_md5_update(state.get(), plane.row(y), plane.rowBytes);
        }
    }
    std::array<std::uint8_t, 16> digest{};
    av_md5_final(state.get(), digest.data());
    std::string text;
    for (const std::uint8_t byte : digest) {
        text += fmt::format("{:02x}", byte);
    }
    return text;
}

} // namespace framelens::media
