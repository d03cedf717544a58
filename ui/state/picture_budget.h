#pragma once

#include "framelens/core/picture.h"

#include <cstddef>

namespace framelens::ui {

/// The memory for looking at a video, shared out. The larger its frames, the more goes to the
/// decoders and the less to pictures, which keeps the window under 400 MB for phone recordings.
struct PictureBudget {
    int decoderThreads = 1;     ///< For large pictures. Thumbnails are decoded on one.
    std::size_t large = 0;      ///< Bytes of large pictures and frames.
    std::size_t thumbnails = 0; ///< Bytes.
};

/// An empty size stands for a session without a video.
PictureBudget pictureBudget(Size frame);

} // namespace framelens::ui
