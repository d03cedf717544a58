#pragma once

#include "ui/compare/runs/loaded_run.h"
#include "ui/state/picture_fetcher.h"

namespace framelens::ui {

/// The answer to a request for a picture.
struct Shot {
    QImage image;           ///< Null if there is none.
    int number = 0;         ///< Of the screenshot or frame that `image` is.
    bool isStandIn = false; ///< A stored thumbnail, of the frame asked for or an earlier one.
    QString failure;        ///< Why it is not what was asked for.
};

/// One run's pictures: a recording's frames, or a capture's screenshots or else its video's
/// frames. For jobs, one at a time. It keeps a decoder open from the first frame on.
class RunPictures {
public:
    RunPictures(std::shared_ptr<store::Library> library, const LoadedRun& run,
                PictureFetcher::Decoding decoding);

    /// Reduced to fit `limit`.
    Shot picture(int number, Size limit, const Task& task);

    /// Of a video's frame, from the library if it is there.
    Shot thumbnail(FrameNumber frame, const Task& task);

private:
    Shot standIn(FrameNumber frame, const QString& failure, const Task& task) const;

    std::function<Bytes(std::size_t)> m_screenshot; ///< Empty if the pictures are frames.
    bool m_isStored;
    PictureFetcher m_video;
};

} // namespace framelens::ui
