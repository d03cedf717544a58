#include "framelens/app/screenshot_folding.h"

#include "framelens/core/error.h"
#include "framelens/media/picture_codec.h"
#include "framelens/store/library.h"
#include "framelens/vision/deduplicator.h"

namespace framelens::app {
namespace {

/// BT.601, over the full range.
std::uint8_t lumaOf(std::uint32_t pixel) {
    const std::uint32_t weighted =
        77 * ((pixel >> 16) & 0xFF) + 150 * ((pixel >> 8) & 0xFF) + 29 * (pixel & 0xFF);
    return static_cast<std::uint8_t>((weighted + 128) >> 8);
}

FrameView asFrame(Picture picture) {
    struct Planes {
        Picture colour;
        Bytes luma;
    };
    const auto [width, height] = picture.size;
    auto planes = std::make_shared<Planes>(Planes{.colour = std::move(picture)});
    planes->luma.resize(planes->colour.pixels.size());
    std::ranges::transform(planes->colour.pixels, planes->luma.begin(), lumaOf);
    const int rowBytes = width * int{sizeof(std::uint32_t)};
    const PlaneView colour{reinterpret_cast<const std::uint8_t*>(planes->colour.pixels.data()),
                           rowBytes, height, rowBytes};
    return {.planes = {colour},
            .luma = {planes->luma.data(), width, height, width},
            .fullRange = true,
            .owner = planes};
}

std::optional<FrameView> decoded(const Bytes& file) {
    try {
        return asFrame(media::decodePicture(file));
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

Folding foldScreenshots(std::size_t count, const ScreenshotReader& screenshot,
                        const DedupSettings& settings, const Task& task) {
    Folding folding{.settings = settings, .frameCount = static_cast<FrameNumber>(count)};
    vision::Deduplicator blocks(settings);
    for (std::size_t i = 0; i < count; ++i) {
        task.report(static_cast<double>(i) / static_cast<double>(count));
        const std::optional<FrameView> frame = decoded(screenshot(i));
        if (!frame) {
            blocks = vision::Deduplicator(settings);
        }
        if (!frame || blocks.add(vision::ReducedFrame(*frame, settings.fullSize))) {
            folding.blockStarts.push_back(static_cast<FrameNumber>(i));
        }
    }
    return folding;
}

Folding foldStoredScreenshots(store::Library& library, const Session& session,
                              const DedupSettings& settings, const Task& task) {
    if (std::optional<Folding> stored = library.screenshotFolding(session.id, settings)) {
        return std::move(*stored);
    }
    Folding folding = foldScreenshots(
        session.screenshotTimes.size(),
        [&](std::size_t index) { return library.screenshot(session.id, index); }, settings, task);
    try {
        library.saveScreenshotFolding(session.id, folding);
    } catch (const Error&) {
        return folding; // A library that cannot keep it only costs the time to fold again.
    }
    return folding;
}

} // namespace framelens::app
