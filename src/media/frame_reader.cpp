#include "framelens/media/frame_reader.h"

#include "src/media/colours.h"
#include "src/media/compaction.h"
#include "src/media/conversion.h"
#include "src/media/decoder.h"
#include "src/media/frame_cache.h"
#include "src/media/planes.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::media {
namespace {

/// Containers seek by decoding time, which runs some frames behind a keyframe's own stamp.
constexpr FrameNumber seekMarginFrames = 4;
constexpr AVRational seekMarginSeconds{1, 2};

} // namespace

class FrameReader::Impl {
public:
    Impl(std::shared_ptr<const Video> video, std::size_t cacheBytes, int threads)
        : m_video(std::move(video)),
          m_index(m_video->index),
          m_threads(threads),
          m_decoder(m_video->path, threads),
          m_cache(cacheBytes) {}

    Orientation orientation() const { return m_decoder.orientation(); }

    /// Valid until the next call.
    const AVFrame& decoded(FrameNumber target, const Task& task) {
        if (target < 0 || target >= m_index.frameCount()) {
            throw Error(
                {.file = m_video->path,
                 .cause = fmt::format("The video has no frame {}.", target),
                 .remedy = fmt::format("Choose one from 0 to {}.", m_index.frameCount() - 1)});
        }
        if (m_cache.find(target) == nullptr && !fetch(target, task)) {
            throw Error({.file = m_video->path,
                         .cause = fmt::format("Frame {} cannot be decoded.", target),
                         .remedy = "The video is damaged there or has changed; choose another "
                                   "frame, or import it again."});
        }
        return *m_cache.find(target);
    }

    FrameNumber wayInto(FrameNumber target) const {
        const auto after = std::ranges::upper_bound(m_index.keyframes, target);
        const FrameNumber keyframe = after == m_index.keyframes.begin() ? 0 : *std::prev(after);
        return m_next && *m_next <= target ? std::max(*m_next, keyframe) : keyframe;
    }

    /// Goes on if that is shortest, else tries ever earlier keyframes, and at last the start.
    bool fetch(FrameNumber target, const Task& task) {
        const std::vector<FrameNumber>& keyframes = m_index.keyframes;
        std::ptrdiff_t key = std::ranges::upper_bound(keyframes, target) - keyframes.begin() - 1;
        if (m_next == wayInto(target) && decodeUpTo(target, task)) {
            return true;
        }
        for (std::ptrdiff_t step = 1; key >= 0; key -= step, step *= 2) {
            if (seek(keyframes[key], target, task) && decodeUpTo(target, task)) {
                return true;
            }
        }
        m_decoder = Decoder(m_video->path, m_threads);
        m_next = 0;
        return decodeUpTo(target, task);
    }

private:
    /// True once `keyframe` has come out as one, which vouches for the frames that follow it.
    bool seek(FrameNumber keyframe, FrameNumber target, const Task& task) {
        m_next.reset();
        const std::int64_t stamp = m_index.stamps[keyframe];
        const std::int64_t from = av_sat_sub64(
            m_index.stamps[std::max(0, keyframe - seekMarginFrames)],
            av_rescale_q(1, seekMarginSeconds, m_decoder.demuxer().stream().time_base));
        if (!m_decoder.seek(stamp, from, task)) {
            return false;
        }
        FramePtr frame = m_decoder.next(task);
        while (frame && frame->pts < stamp) { // An open GOP's leading frames lack references.
            frame = m_decoder.next(task);
        }
        if (!frame || frame->pts != stamp || !m_decoder.canBeginAt(*frame)) {
            return false;
        }
        m_cache.add(keyframe, std::move(frame), target);
        m_next = keyframe + 1;
        return true;
    }

    bool decodeUpTo(FrameNumber target, const Task& task) {
        const FrameNumber from = *m_next;
        while (*m_next <= target) {
            task.report(static_cast<double>(*m_next - from) / (target + 1 - from));
            FramePtr frame = m_decoder.next(task);
            if (!frame) {
                m_next.reset();
                break;
            }
            if (const std::optional<FrameNumber> number = numberOf(*frame)) {
                m_cache.add(*number, std::move(frame), target);
                m_next = *number + 1;
            }
        }
        return m_cache.find(target) != nullptr;
    }

    /// Without keyframes the decoder never seeks, so it repeats the scan that verified the index.
    std::optional<FrameNumber> numberOf(const AVFrame& frame) const {
        if (m_index.keyframes.empty() && m_index.verified) {
            return m_next;
        }
        const auto row = std::ranges::lower_bound(m_index.stamps, frame.pts);
        if (row == m_index.stamps.end() || *row != frame.pts) {
            return std::nullopt;
        }
        return static_cast<FrameNumber>(row - m_index.stamps.begin());
    }

    std::shared_ptr<const Video> m_video;
    const VideoIndex& m_index;
    int m_threads;
    Decoder m_decoder;
    FrameCache m_cache;
    std::optional<FrameNumber> m_next = 0; ///< What the decoder gives next, if that is known.
};

FrameReader::FrameReader(std::shared_ptr<const Video> video, std::size_t cacheBytes, int threads)
    : m_impl(std::make_unique<Impl>(std::move(video), cacheBytes, threads)) {}

FrameReader::~FrameReader() = default;

Picture FrameReader::picture(FrameNumber frame, std::optional<Size> limit, const Task& task) {
    const AVFrame& decoded = m_impl->decoded(frame, task);
    return uprightPicture(decoded, m_impl->orientation(), limit);
}

CompactFrame FrameReader::compact(FrameNumber frame, Size size, const Task& task) {
    const AVFrame& decoded = m_impl->decoded(frame, task);
    return compacted(decoded, m_impl->orientation(), size);
}

ColourFrame FrameReader::colours(FrameNumber frame, const Task& task) {
    const AVFrame& decoded = m_impl->decoded(frame, task);
    return coloursOf(decoded, m_impl->orientation());
}

FrameNumber FrameReader::wayInto(FrameNumber frame) const {
    return m_impl->wayInto(frame);
}

bool FrameReader::skipTo(FrameNumber frame, const Task& task) {
    return m_impl->fetch(frame, task);
}

std::string FrameReader::md5(FrameNumber frame, const Task& task) {
    return md5Of(m_impl->decoded(frame, task));
}

} // namespace framelens::media
