#include "src/media/container.h"

extern "C" {
#include <libavutil/avstring.h>
}

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <string_view>

namespace framelens::media {
namespace {

constexpr unsigned probeBytes = 256 * 1024;

constexpr const char* leadToOtherFiles =
    "hls,dash,concat,imf,sdp,vobsub,avisynth,vapoursynth,webm_dash_manifest";
constexpr const char* drawText = "tty,bin,xbin,adf,idf";
constexpr const char* holdStills = "image2,image2pipe,ico,alias_pix,brender_pix,fits,msp,txd";

/// MP4's container also carries still pictures and sound.
bool hasBrandWithoutVideo(AVIOContext& io) {
    constexpr std::array<std::string_view, 5> brands{"ftypheic", "ftypheix", "ftypmif1", "ftypavif",
                                                     "ftypM4A "};
    std::string brand(brands[0].size(), '\0');
    avio_seek(&io, 4, SEEK_SET);
    avio_read(&io, reinterpret_cast<unsigned char*>(brand.data()), static_cast<int>(brand.size()));
    avio_seek(&io, 0, SEEK_SET);
    return std::ranges::find(brands, brand) != brands.end();
}

/// The length of a Matroska element, or 0 if its writer left it open.
std::int64_t readElementLength(AVIOContext& io) {
    const auto first = static_cast<std::uint8_t>(avio_r8(&io));
    const int moreBytes = std::min(std::countl_zero(first), 7);
    std::int64_t length = first & (0x7F >> moreBytes);
    for (int byte = 0; byte < moreBytes; ++byte) {
        length = length << 8 | avio_r8(&io);
    }
    const std::int64_t open = (std::int64_t{1} << 7 * (moreBytes + 1)) - 1;
    return length == open ? 0 : length;
}

bool riffEndsEarly(AVIOContext& io) {
    const unsigned length = avio_rl32(&io);
    return length != UINT32_MAX && length > avio_size(&io) - avio_tell(&io);
}

bool matroskaEndsEarly(AVIOContext& io) {
    constexpr unsigned segment = 0x18538067;
    avio_skip(&io, readElementLength(io));
    if (avio_rb32(&io) != segment) {
        return false;
    }
    const std::int64_t length = readElementLength(io);
    return length > avio_size(&io) - avio_tell(&io);
}

bool gifEndsEarly(AVIOContext& io) {
    avio_seek(&io, avio_size(&io) - 1, SEEK_SET);
    return avio_r8(&io) != ';';
}

bool transportStreamEndsEarly(AVIOContext& io) {
    constexpr std::array packetSizes{188, 192, 204};
    return std::ranges::none_of(packetSizes, [&](int size) { return avio_size(&io) % size == 0; });
}

} // namespace

const AVInputFormat* probeContainer(AVIOContext& io) {
    const AVInputFormat* format = nullptr;
    if (hasBrandWithoutVideo(io) ||
        av_probe_input_buffer2(&io, &format, "", nullptr, 0, probeBytes) < AVPROBE_SCORE_RETRY) {
        return nullptr;
    }
    const bool refused = isOneOf(*format, leadToOtherFiles) || isOneOf(*format, drawText) ||
                         isOneOf(*format, holdStills) ||
                         std::string_view(format->name).ends_with("_pipe");
    return refused ? nullptr : format;
}

bool isOneOf(const AVInputFormat& format, const char* names) {
    return av_match_list(format.name, names, ',') > 0;
}

bool isBareStream(const AVInputFormat& format) {
    // FFmpeg 5 does not set the flag on these.
    return (format.flags & AVFMT_NOTIMESTAMPS) != 0 ||
           isOneOf(format, "h261,h263,h264,hevc,av1,obu,mpegvideo,m4v,mjpeg,vc1,dirac");
}

bool endsEarly(AVIOContext& io, const AVInputFormat& format) {
    constexpr int signatureBytes = 4;
    avio_seek(&io, signatureBytes, SEEK_SET);
    const bool early = (isOneOf(format, "avi") && riffEndsEarly(io)) ||
                       (isOneOf(format, "matroska") && matroskaEndsEarly(io)) ||
                       (isOneOf(format, "gif") && gifEndsEarly(io)) ||
                       (isOneOf(format, "mpegts") && transportStreamEndsEarly(io));
    avio_seek(&io, 0, SEEK_SET);
    return early;
}

} // namespace framelens::media
