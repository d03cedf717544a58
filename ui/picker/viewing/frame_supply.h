#pragma once

#include "framelens/media/compact_frame.h"
#include "ui/picker/viewing/fetch_plan.h"
#include "ui/state/job_queue.h"

#include <QTimer>

#include <map>

namespace framelens::ui {

/// Keeps a video's frames round the current one ready for display, within the picture budget.
/// Decoding runs in short slices, each planned from where the user is by then.
class FrameSupply : public QObject {
    Q_OBJECT

public:
    FrameSupply();

    /// Frames stay if the video has only moved. Null frees everything.
    void setVideo(std::shared_ptr<const Video> video);
    /// Upright. Frames of another size are dropped; with an empty size none are fetched.
    void setSize(Size size);
    void want(FrameNumber current, Travel travel, std::vector<FrameNumber> pinned);

    /// Exactly that frame, if it is ready.
    std::optional<media::CompactFrame> frame(FrameNumber number) const;
    /// Why it cannot be decoded; empty if it can, or has not been tried.
    QString failure(FrameNumber number) const;

Q_SIGNALS:
    /// A frame is ready, or has failed.
    void loaded(int number);

private:
    class Fetcher;
    struct Slice;

    void fetch();
    void take(const Slice& slice);
    void dropFrames();
    int capacity() const;
    std::set<FrameNumber> heldNumbers() const;

    std::shared_ptr<const Video> m_video;
    std::shared_ptr<Fetcher> m_fetcher;
    Size m_size;
    FrameDemand m_demand;
    std::map<FrameNumber, media::CompactFrame> m_frames;
    std::map<FrameNumber, QString> m_failures;
    bool m_isFetching = false;
    QTimer m_idle; ///< Runs out when the decoder is no longer worth its memory.
    JobQueue m_jobs{JobQueue::Policy::Append};
};

} // namespace framelens::ui
