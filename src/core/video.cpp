#include "framelens/core/video.h"

#include <algorithm>

namespace framelens {

FrameNumber VideoIndex::frameAt(Nanos time) const {
    const auto after = std::ranges::upper_bound(times, time);
    return std::max(0, static_cast<FrameNumber>(after - times.begin()) - 1);
}

std::string_view dedupModeName(DedupMode mode) {
    switch (mode) {
    case DedupMode::Md5:
        return "md5";
    case DedupMode::Ssim:
        return "ssim";
    case DedupMode::Changes:
        break;
    }
    return "changes";
}

std::optional<DedupMode> dedupModeNamed(std::string_view name) {
    for (const DedupMode mode : {DedupMode::Md5, DedupMode::Ssim, DedupMode::Changes}) {
        if (dedupModeName(mode) == name) {
            return mode;
        }
    }
    return std::nullopt;
}

std::vector<FrameNumber> Folding::kept() const {
    std::vector<FrameNumber> frames;
    for (std::size_t block = 0; block < blockStarts.size(); ++block) {
        const FrameNumber next =
            block + 1 < blockStarts.size() ? blockStarts[block + 1] : frameCount;
        frames.push_back(blockStarts[block]);
        if (next - 1 > blockStarts[block]) {
            frames.push_back(next - 1);
        }
    }
    return frames;
}

} // namespace framelens
