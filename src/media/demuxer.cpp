#include "src/media/demuxer.h"

#include "src/media/container.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <vector>

namespace framelens::media {
namespace {

/// A demuxer may find its way again after an error, but some fail for ever.
constexpr int mostErrorsInARow = 100;

/// Nearly two days at 60 frames a second.
constexpr std::int64_t mostFrames = 10'000'000;

constexpr const char* usualContainers =
    "mov,matroska,avi,mpegts,mpeg,flv,asf,gif,apng,h264,hevc,ivf,mxf,yuv4mpegpipe";

[[noreturn]] void refuseOtherContent(const std::filesystem::path& file, std::string cause) {
    throw NotAVideo(
        {.file = file,
         .cause = std::move(cause),
         .remedy = "Choose a screen recording, such as an MP4, MOV, MKV or WebM file."});
}

IoPtr openFile(const std::filesystem::path& file) {
    silenceLog();
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) {
        throw NotAVideo(
            {.file = file, .cause = "The file does not exist.", .remedy = "Check its path."});
    }
    if (!std::filesystem::is_regular_file(file, ignored)) {
        refuseOtherContent(file, "This is not an ordinary file.");
    }
    // With the protocol spelt out, no part of the name can be taken for one.
    AVIOContext* io = nullptr;
    if (avio_open(&io, ("file:" + file.string()).c_str(), AVIO_FLAG_READ) < 0) {
        throw NotAVideo({.file = file,
                         .cause = "The file cannot be opened.",
                         .remedy = "Check that you are allowed to read it."});
    }
    return IoPtr(io);
}

[[noreturn]] void refuseBrokenHeader(const std::filesystem::path& file,
                                     const AVInputFormat& container) {
    if (isOneOf(container, "mov")) {
        throw Error({.file = file,
                     .cause = "The video has no readable index, so the recording was not "
                              "finished or the file was cut short.",
                     .remedy = "Let the recorder stop by itself or with Ctrl+C, wait until it "
                               "has exited, and copy the file again."});
    }
    if (isOneOf(container, usualContainers)) {
        throw Error({.file = file,
                     .cause = "The video's header is damaged.",
                     .remedy = "Copy or record it again."});
    }
    refuseOtherContent(file, "This is not a video.");
}

int refuseToOpen(AVFormatContext*, AVIOContext**, const char*, int, AVDictionary**) {
    return AVERROR(EPERM);
}

/// Fills in what the header leaves out, by decoding a little. A failure may concern another
/// stream, so it is left for the decoder to report.
void inspectStreams(AVFormatContext& format) {
    std::vector<AVDictionary*> options(format.nb_streams);
    for (AVDictionary*& stream : options) {
        av_dict_set_int(&stream, "max_pixels", maxPixels, 0);
    }
    avformat_find_stream_info(&format, options.data());
    for (AVDictionary*& stream : options) {
        av_dict_free(&stream);
    }
}

/// 0 for anything but moving pictures.
std::int64_t rankOf(const AVStream* stream) {
    const AVCodecParameters& codec = *stream->codecpar;
    const int stills = AV_DISPOSITION_ATTACHED_PIC | AV_DISPOSITION_TIMED_THUMBNAILS;
    if (codec.codec_type != AVMEDIA_TYPE_VIDEO || (stream->disposition & stills) != 0) {
        return 0;
    }
    return 1 + std::int64_t{codec.width} * codec.height;
}

void refuseHugePictures(const std::filesystem::path& file, const AVFormatContext& format) {
    for (const AVStream* stream : std::span(format.streams, format.nb_streams)) {
        if (rankOf(stream) - 1 > maxPixels) {
            throw Error({.file = file,
                         .cause = fmt::format("The video is too large, at {} by {} pixels.",
                                              stream->codecpar->width, stream->codecpar->height),
                         .remedy = "Reduce it to at most 8192 by 8192."});
        }
    }
}

bool indexPointsPastEnd(AVStream& stream, std::int64_t fileSize) {
    const AVIndexEntry* last =
        avformat_index_get_entry(&stream, avformat_index_get_entries_count(&stream) - 1);
    return last != nullptr && last->pos > fileSize - last->size;
}

} // namespace

Demuxer::Demuxer(const std::filesystem::path& file)
    : m_file(file), m_io(openFile(file)), m_fileSize(avio_size(m_io.get())) {
    const AVInputFormat* container = probeContainer(*m_io);
    if (container == nullptr) {
        refuseOtherContent(file, m_fileSize == 0 ? "The file is empty." : "This is not a video.");
    }
    m_damaged = endsEarly(*m_io, *container);
    openContainer(*container);
    chooseStream();
    m_damaged = m_damaged || indexPointsPastEnd(*m_stream, m_fileSize);
}

void Demuxer::openContainer(const AVInputFormat& container) {
    AVFormatContext* format = allocated(avformat_alloc_context());
    format->pb = m_io.get();
    format->io_open = refuseToOpen;
    format->protocol_whitelist = av_strdup("file");
    if (avformat_open_input(&format, "", &container, nullptr) < 0) {
        refuseBrokenHeader(m_file, container); // The failed call has freed the context.
    }
    m_format.reset(format);
    refuseHugePictures(m_file, *format); // Inspecting forgets a stated size that is too large.
    inspectStreams(*format);
    refuseHugePictures(m_file, *format);
    if (format->nb_streams == 0) {
        refuseBrokenHeader(m_file, container);
    }
}

void Demuxer::chooseStream() {
    const std::span streams(m_format->streams, m_format->nb_streams);
    m_stream = *std::ranges::max_element(streams, {}, rankOf);
    if (rankOf(m_stream) == 0) {
        refuseOtherContent(m_file, "The file has no video track.");
    }
    for (AVStream* stream : streams) {
        stream->discard = stream == m_stream ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
    }
}

std::vector<Bytes> Demuxer::firstDataPackets() {
    std::size_t awaited = 0;
    for (AVStream* stream : std::span(m_format->streams, m_format->nb_streams)) {
        const bool isData = stream->codecpar->codec_type == AVMEDIA_TYPE_DATA;
        stream->discard = isData ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
        awaited += isData ? 1 : 0;
    }
    std::vector<Bytes> packets;
    const PacketPtr packet = newPacket();
    while (packets.size() < awaited && av_read_frame(m_format.get(), packet.get()) >= 0) {
        AVStream& stream = *m_format->streams[packet->stream_index];
        if (stream.discard != AVDISCARD_ALL) {
            packets.emplace_back(packet->data, packet->data + packet->size);
            stream.discard = AVDISCARD_ALL;
        }
        av_packet_unref(packet.get());
    }
    return packets;
}

bool Demuxer::read(AVPacket& packet) {
    for (int errors = 0; errors < mostErrorsInARow;) {
        av_packet_unref(&packet);
        const int status = av_read_frame(m_format.get(), &packet);
        if (status == AVERROR_EOF) {
            return false;
        }
        if (status < 0) {
            m_damaged = true;
            ++errors;
        } else if (packet.stream_index == m_stream->index && packet.size > 0) {
            m_damaged = m_damaged || (packet.flags & AV_PKT_FLAG_CORRUPT) != 0;
            noteProgress();
            return true;
        }
    }
    return false;
}

void Demuxer::noteProgress() {
    if (++m_packetsRead > mostFrames) {
        throw Error({.file = m_file,
                     .cause = "The video has over 10 million frames.",
                     .remedy = "Cut it into parts."});
    }
    const bool counted = m_stream->nb_frames > 0;
    const auto done = static_cast<double>(counted ? m_packetsRead : avio_tell(m_io.get()));
    const auto total = static_cast<double>(counted ? m_stream->nb_frames : m_fileSize);
    m_progress = std::clamp(done / total, m_progress, 1.0);
}

bool Demuxer::seek(std::int64_t stamp) {
    m_packetsRead = 0;
    return av_seek_frame(m_format.get(), m_stream->index, stamp, AVSEEK_FLAG_BACKWARD) >= 0;
}

AVRational Demuxer::pixelShape(AVFrame& frame) const {
    return av_guess_sample_aspect_ratio(m_format.get(), m_stream, &frame);
}

std::string_view Demuxer::tag(const char* name) const {
    const AVDictionaryEntry* entry = av_dict_get(m_format->metadata, name, nullptr, 0);
    return entry != nullptr ? entry->value : "";
}

AVRational Demuxer::nominalRate() const {
    constexpr AVRational ffmpegDefault{25, 1};
    const AVRational rate = av_guess_frame_rate(m_format.get(), m_stream, nullptr);
    return rate.num > 0 && rate.den > 0 ? rate : ffmpegDefault;
}

} // namespace framelens::media
