#pragma once

#include "framelens/core/task.h"
#include "framelens/vision/visual_progress.h"

#include <functional>
#include <future>

namespace framelens::app {

/// What is kept of the pictures of one load, in bounded memory.
class LoadPictures {
public:
    /// Gives a picture again, once its sketch no longer fitted the budget.
    using Source = std::function<ColourFrame(FrameNumber)>;

    enum class Noise {
        Folded, ///< A frame within noise of the last change is that picture again, as in a video.
        Kept,   ///< Every picture is measured, as screenshots are.
    };

    struct Shown {
        FrameNumber frame = 0;
        bool isChange = false; ///< It differs from the last change by more than encoder noise.
        vision::Histograms histograms{};
        std::optional<vision::Sketch> sketch;
    };

    /// Throws Error if the areas leave nothing of the picture.
    LoadPictures(FrameNumber frame, const ColourFrame& first, std::optional<vision::PixelBox> crop,
                 std::span<const Area> areas, Noise noise,
                 std::size_t budget = std::size_t{128} << 20);

    /// Takes the pictures after the first, in order.
    void add(FrameNumber frame, const ColourFrame& picture);

    /// Never empty. The last is what the load moves towards.
    const std::vector<Shown>& shown() const;

    /// The SSIM of two of shown(). Quickest when each call's `earlier` is no earlier than the last.
    double similarity(std::size_t earlier, std::size_t later, const Source& source);

    /// The SSIM against the last of each of shown() from `first` on.
    std::vector<double> similaritiesToLast(std::size_t first, const Source& source,
                                           const Task& task);

    bool sizesDiffer() const { return m_sizesDiffer; }

private:
    ColourFrame fitted(const ColourFrame& picture);
    void keep(FrameNumber frame, bool isChange, const ColourFrame& picture, vision::Sketch sketch);
    void finishCounting() const;
    vision::Sketch sketchOf(std::size_t index, const Source& source);

    std::shared_ptr<const vision::Viewport> m_viewport;
    Noise m_noise;
    std::size_t m_room;
    /// The last one's histograms are counted while the next pictures are read; shown() waits.
    mutable std::vector<Shown> m_shown;
    mutable std::future<vision::Histograms> m_counting;
    vision::Sketch m_lastChange;
    vision::Sketch m_last;
    bool m_sizesDiffer = false;
};

} // namespace framelens::app
