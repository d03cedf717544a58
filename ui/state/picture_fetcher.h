#pragma once

#include "framelens/core/session.h"
#include "framelens/core/task.h"

#include <QImage>

namespace framelens::media {
class FrameReader;
}

namespace framelens::store {
class Library;
}

namespace framelens::ui {

/// One session's video pictures, and the decoder that it keeps open. For jobs, one at a time.
class PictureFetcher {
public:
    struct Decoding {
        std::size_t cacheBytes = 0; ///< For going backwards; going forwards needs none.
        int threads = 1;
    };

    PictureFetcher(std::shared_ptr<store::Library> library, const Session& session,
                   Decoding decoding);
    ~PictureFetcher();

    /// Null if the library has none.
    QImage storedThumbnail(FrameNumber frame) const;

    /// Exactly that frame, reduced to fit `limit`. Throws Error.
    QImage frame(FrameNumber frame, Size limit, const Task& task);

    /// Reduced to fit `limit`. Throws Error.
    QImage storedScreenshot(int index, Size limit) const;

private:
    std::shared_ptr<store::Library> m_library;
    SessionId m_id;
    std::shared_ptr<const Video> m_video;
    Decoding m_decoding;
    std::unique_ptr<media::FrameReader> m_reader;
};

} // namespace framelens::ui
