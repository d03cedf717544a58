#pragma once

#include "framelens/core/error.h"
#include "framelens/core/picture.h"
#include "src/media/ffmpeg.h"

#include <filesystem>
#include <string_view>

namespace framelens::media {

/// The file holds something else, as opposed to a video that cannot be read.
class NotAVideo : public Error {
public:
    using Error::Error;
};

/// Reads the packets of a file's main video stream. Never opens any other file.
class Demuxer {
public:
    /// Throws NotAVideo or Error.
    explicit Demuxer(const std::filesystem::path& file);

    /// False at the end of the file, or of what can be read.
    bool read(AVPacket& packet);

    /// The first packet of each data track. Instead of read(), not before or after it.
    std::vector<Bytes> firstDataPackets();

    /// Goes to `stamp` or somewhere before it, as well as the container allows.
    bool seek(std::int64_t stamp);

    const std::filesystem::path& file() const { return m_file; }
    const AVInputFormat& container() const { return *m_format->iformat; }
    const AVStream& stream() const { return *m_stream; }
    AVRational pixelShape(AVFrame& frame) const;

    /// One of the container's tags; empty if it has none of that name.
    std::string_view tag(const char* name) const;

    /// What the header suggests; good only for frames that carry no time of their own.
    AVRational nominalRate() const;

    /// How much has been read, from 0 to 1.
    double progress() const { return m_progress; }

    /// Whether the file is cut short, or anything read so far was damaged.
    bool damaged() const { return m_damaged; }

private:
    void openContainer(const AVInputFormat& container);
    void chooseStream();
    void noteProgress();

    std::filesystem::path m_file;
    IoPtr m_io;
    FormatPtr m_format;
    AVStream* m_stream = nullptr;
    std::int64_t m_fileSize = 0;
    std::int64_t m_packetsRead = 0;
    double m_progress = 0;
    bool m_damaged = false;
};

} // namespace framelens::media
