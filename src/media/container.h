#pragma once

#include "src/media/ffmpeg.h"

// What the first bytes of a file say about it.
namespace framelens::media {

/// The demuxer for this content, whatever the file is called. Null for text, still pictures,
/// and formats such as playlists that lead to other files.
const AVInputFormat* probeContainer(AVIOContext& io);

/// Whether the demuxer goes by one of the comma-separated `names`.
bool isOneOf(const AVInputFormat& format, const char* names);

/// Whether this is a codec's output with no container, and so with no timestamps.
bool isBareStream(const AVInputFormat& format);

/// Whether a Matroska, AVI, GIF or MPEG-TS file stops short of its end. FFmpeg does not tell.
bool endsEarly(AVIOContext& io, const AVInputFormat& format);

} // namespace framelens::media
