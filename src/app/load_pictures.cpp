#include "src/app/load_pictures.h"

#include <atomic>

namespace framelens::app {

LoadPictures::LoadPictures(FrameNumber frame, const ColourFrame& first,
                           std::optional<vision::PixelBox> crop, std::span<const Area> areas,
                           Noise noise, std::size_t budget)
    : m_viewport(std::make_shared<const vision::Viewport>(first, crop, areas)),
      m_noise(noise),
      m_room(budget),
      m_lastChange(m_viewport->sketch(first)) {
    keep(frame, false, first, m_lastChange);
}

void LoadPictures::add(FrameNumber frame, const ColourFrame& picture) {
    const ColourFrame colours = fitted(picture);
    vision::Sketch sketch = m_viewport->sketch(colours);
    // Against the last change and not the last frame, so that a slow fade cannot drift through.
    const bool isChange = m_viewport->differ(m_lastChange, sketch);
    if (isChange) {
        m_lastChange = sketch;
    }
    if (isChange || m_noise == Noise::Kept) {
        keep(frame, isChange, colours, std::move(sketch));
    }
}

const std::vector<LoadPictures::Shown>& LoadPictures::shown() const {
    finishCounting();
    return m_shown;
}

double LoadPictures::similarity(std::size_t earlier, std::size_t later, const Source& source) {
    if (earlier == later) {
        return 1;
    }
    const vision::Sketch first = sketchOf(earlier, source);
    return m_viewport->ssim(first, sketchOf(later, source));
}

std::vector<double> LoadPictures::similaritiesToLast(std::size_t first, const Source& source,
                                                     const Task& task) {
    const std::size_t last = m_shown.size() - 1;
    std::vector<double> similarities(last + 1 - first, 1);
    const auto compare = [&](std::size_t i, const vision::Sketch& sketch) {
        similarities[i - first] = m_viewport->ssim(sketch, m_last);
    };
    // Two threads share the kept sketches. Only this one may report, or ask the source.
    std::atomic<std::size_t> next = first;
    const auto compareKept = [&](const Task& own) {
        for (std::size_t i = next++; i < last; i = next++) {
            if (m_shown[i].sketch) {
                own.report(static_cast<double>(i) / static_cast<double>(last));
                compare(i, *m_shown[i].sketch);
            }
        }
    };
    std::future<void> other = std::async(std::launch::async, [&] { compareKept(Task{}); });
    try {
        compareKept(task);
    } catch (...) {
        next = last;
        throw;
    }
    other.get();
    for (std::size_t i = first; i < last; ++i) {
        if (!m_shown[i].sketch) {
            task.report(static_cast<double>(i) / static_cast<double>(last));
            compare(i, sketchOf(i, source));
        }
    }
    return similarities;
}

ColourFrame LoadPictures::fitted(const ColourFrame& picture) {
    if (picture.size() == m_viewport->frameSize()) {
        return picture;
    }
    m_sizesDiffer = true;
    return resampled(picture, m_viewport->frameSize());
}

void LoadPictures::keep(FrameNumber frame, bool isChange, const ColourFrame& picture,
                        vision::Sketch sketch) {
    finishCounting();
    m_shown.push_back({frame, isChange});
    m_counting = std::async(std::launch::async, [viewport = m_viewport, picture] {
        return viewport->histograms(picture);
    });
    if (sketch.luma.size() <= m_room) {
        m_room -= sketch.luma.size();
        m_shown.back().sketch = sketch;
    }
    m_last = std::move(sketch);
}

void LoadPictures::finishCounting() const {
    if (m_counting.valid()) {
        m_shown.back().histograms = m_counting.get();
    }
}

vision::Sketch LoadPictures::sketchOf(std::size_t index, const Source& source) {
    if (index + 1 == m_shown.size()) {
        return m_last;
    }
    const Shown& shown = m_shown[index];
    return shown.sketch ? *shown.sketch : m_viewport->sketch(fitted(source(shown.frame)));
}

} // namespace framelens::app
