#include "framelens/app/video.h"
#include "framelens/media/video_scan.h"
#include "framelens/vision/change_meter.h"
#include "framelens/vision/deduplicator.h"
#include "framelens/vision/trace.h"
#include "src/app/saving.h"
#include "src/app/taped_search.h"
#include "src/app/video_frame_queue.h"
#include "src/app/video_thumbnails.h"

#include <future>

namespace framelens::app {
namespace {

/// A few frames, which evens out the two threads' pace.
constexpr std::size_t queueBudget = std::size_t{16} << 20;

/// Everything but the index, and the trace and the changes, which need it to be finished.
VideoAnalysis analyseFrames(FrameQueue& frames, const AnalysisOptions& options,
                            vision::TraceRecorder& trace, vision::ChangeMeter& changes) {
    VideoAnalysis analysis;
    vision::Deduplicator deduplicator(options.dedup);
    ThumbnailCollector thumbnails(options.thumbnailBudget);
    while (const std::optional<media::ScannedFrame> frame = frames.pop()) {
        const vision::ReducedFrame reduced(frame->view(), options.dedup.fullSize);
        const bool startsBlock = deduplicator.add(reduced);
        if (options.thumbnails) {
            thumbnails.add(*frame, startsBlock);
        }
        const vision::ReducedFrame small =
            options.dedup.fullSize ? vision::ReducedFrame(reduced.view(), false) : reduced;
        changes.add(small);
        if (options.trace) {
            trace.add(small);
        }
        if (options.md5) {
            analysis.md5.push_back(frame->md5());
        }
    }
    analysis.folding = deduplicator.folding();
    analysis.thumbnails = thumbnails.finish();
    return analysis;
}

/// However one side of the queue ends, the other must not be left waiting.
class AbandonOnExit {
public:
    explicit AbandonOnExit(FrameQueue& queue) : m_queue(queue) {}
    ~AbandonOnExit() { m_queue.abandon(); }
    AbandonOnExit(const AbandonOnExit&) = delete;
    AbandonOnExit& operator=(const AbandonOnExit&) = delete;

private:
    FrameQueue& m_queue;
};

/// Decodes on this thread, and queues the frames that `admits` lets through, while `analyse`
/// empties the queue on another. The result is that of `analyse`, with the index.
VideoAnalysis scanBeside(const std::filesystem::path& file,
                         const std::function<VideoAnalysis(FrameQueue&)>& analyse,
                         const std::function<bool(const media::ScannedFrame&)>& admits,
                         const Task& task) {
    FrameQueue frames(queueBudget);
    std::future<VideoAnalysis> analyser = std::async(std::launch::async, [&] {
        const AbandonOnExit guard(frames);
        return analyse(frames);
    });
    const AbandonOnExit guard(frames);

    const auto handOver = [&](media::ScannedFrame frame) {
        if ((!admits || admits(frame)) && !frames.push(std::move(frame))) {
            analyser.get(); // It stops early only by throwing.
        }
    };
    VideoIndex index = media::scanVideo(file, handOver, task);
    frames.close();
    VideoAnalysis analysis = analyser.get();
    analysis.index = std::move(index);
    return analysis;
}

} // namespace

VideoAnalysis analyseVideo(const std::filesystem::path& file, const AnalysisOptions& options,
                           const Task& task) {
    vision::TraceRecorder trace;
    vision::ChangeMeter changes;
    VideoAnalysis analysis = scanBeside(
        file, [&](FrameQueue& frames) { return analyseFrames(frames, options, trace, changes); },
        {}, task);
    analysis.index.changes = vision::judgeChanges(changes.steps(), analysis.index);
    if (options.trace) {
        analysis.trace = trace.finish(analysis.index);
    }
    return analysis;
}

VideoAnalysis traceOntoTape(const std::filesystem::path& file, FrameTape& tape,
                            MarkerFollower* follower, const Task& task) {
    vision::TraceRecorder trace;
    const auto record = [&](FrameQueue& frames) {
        while (const std::optional<media::ScannedFrame> frame = frames.pop()) {
            trace.add(vision::ReducedFrame(frame->view(), false));
        }
        return VideoAnalysis{};
    };
    const auto keep = [&](const media::ScannedFrame& frame) {
        if (follower != nullptr) {
            follower->add(frame);
            if (follower->opensWithMarker()) {
                return false;
            }
        }
        if (!tape.hasEnded()) {
            tape.add(frame.colours());
        }
        return true;
    };
    VideoAnalysis analysis = scanBeside(file, record, keep, task);
    analysis.trace = trace.finish(analysis.index);
    return analysis;
}

Folding analyseStoredVideo(store::Library& library, const Session& session,
                           const DedupSettings& settings, const Task& task) {
    const Video& video = videoOf(session);
    if (std::optional<Folding> saved = library.folding(session.id, settings)) {
        return std::move(*saved);
    }
    requireVideoFile(video);
    VideoAnalysis analysis =
        analyseVideo(video.path, {.dedup = settings, .thumbnails = true, .trace = true}, task);
    requireVideoFile(video); // It may have been overwritten meanwhile.
    saveAnalysis(library, session.id, analysis);
    return std::move(analysis.folding);
}

} // namespace framelens::app
