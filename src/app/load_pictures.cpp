#include "src/app/load_pictures.h"

namespace framelens::app {

LoadPictures::LoadPictures(FrameNumber frame, const ColourFrame& first,
                           std::optional<vision::PixelBox> crop, std::span<const Area> areas,
                           Noise noise, std::size_t budget)
    : m_viewport(first, crop, areas),
      m_noise(noise),
      m_room(budget),
      m_lastChange(m_viewport.sketch(first)) {
    keep(frame, false, first, m_lastChange);
}

void LoadPictures::add(FrameNumber frame, const ColourFrame& picture) {
    const ColourFrame colours = fitted(picture);
    vision::Sketch sketch = m_viewport.sketch(colours);
    // Against the last change and not the last frame, so that a slow fade cannot drift through.
    const bool isChange = m_viewport.differ(m_lastChange, sketch);
    if (isChange) {
        m_lastChange = sketch;
    }
    if (isChange || m_noise == Noise::Kept) {
        keep(frame, isChange, colours, std::move(sketch));
    }
}

double LoadPictures::similarity(std::size_t earlier, std::size_t later, const Source& source) {
    if (earlier == later) {
        return 1;
    }
    const vision::Sketch first = sketchOf(earlier, source);
    return m_viewport.ssim(first, sketchOf(later, source));
}

ColourFrame LoadPictures::fitted(const ColourFrame& picture) {
    if (picture.size() == m_viewport.frameSize()) {
        return picture;
    }
    m_sizesDiffer = true;
    return resampled(picture, m_viewport.frameSize());
}

void LoadPictures::keep(FrameNumber frame, bool isChange, const ColourFrame& picture,
                        vision::Sketch sketch) {
    m_shown.push_back({frame, isChange, m_viewport.histograms(picture)});
    if (sketch.luma.size() <= m_room) {
        m_room -= sketch.luma.size();
        m_shown.back().sketch = sketch;
    }
    m_last = std::move(sketch);
}

vision::Sketch LoadPictures::sketchOf(std::size_t index, const Source& source) {
    if (index + 1 == m_shown.size()) {
        return m_last;
    }
    const Shown& shown = m_shown[index];
    return shown.sketch ? *shown.sketch : m_viewport.sketch(fitted(source(shown.frame)));
}

} // namespace framelens::app
