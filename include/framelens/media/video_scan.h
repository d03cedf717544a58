#pragma once

#include "framelens/core/colour_frame.h"
#include "framelens/core/task.h"
#include "framelens/core/video.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace framelens::media {

/// A decoded frame. Cheap to copy, valid after the scan has moved on, and usable on any thread.
class ScannedFrame {
public:
    struct Data;
    explicit ScannedFrame(std::shared_ptr<const Data> data);

    /// Free for 8-bit YUV; other formats have their luma converted on each call.
    FrameView view() const;

    /// Free for 8-bit planar YUV; other formats are converted on each call.
    ColourFrame colours() const;

    /// Upright and reduced to fit `limit`, favouring speed over the finest detail.
    Picture preview(Size limit) const;

    /// The digest that `ffmpeg -noautorotate -f framemd5` prints for this frame.
    std::string md5() const;

    /// The memory that this frame holds on to.
    std::size_t bytes() const;

private:
    std::shared_ptr<const Data> m_data;
};

/// Decodes every frame, hands each to `visit` in order, and returns the verified index.
/// Throws Error if there is no frame at all.
VideoIndex scanVideo(const std::filesystem::path& file,
                     const std::function<void(ScannedFrame)>& visit, const Task& task = {});

} // namespace framelens::media
