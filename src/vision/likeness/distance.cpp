#include "src/vision/likeness/distance.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelens::vision::likeness {
namespace {

/// Two encodings of one picture leave a cell's mean this far apart.
constexpr int noiseLevels = 4;
constexpr double shapeTolerance = 0.08;
/// The clock and the signal icons differ from run to run.
constexpr double statusBarShare = 0.04;
/// Of the distance that remains for good, this share comes and goes with the encoder's quality.
constexpr double floorWobble = 0.15;

/// The source pixels that fall in cell `index` of `cells`; at least one.
std::pair<int, int> coveredBy(int index, int cells, int pixels) {
    const int from = index * pixels / cells;
    return {from, std::max(from + 1, (index + 1) * pixels / cells)};
}

} // namespace

bool isSameShape(Size a, Size b) {
    const double ratio = (1.0 * a.width / a.height) / (1.0 * b.width / b.height);
    return std::abs(std::log(ratio)) <= shapeTolerance;
}

Size glimpseSizeOf(const Recording& recording) {
    TraceReader reader(recording.trace);
    reader.next();
    return reader.glimpse().size;
}

Cells resampled(const Glimpse& glimpse, Size size) {
    Cells cells;
    for (int row = 0; row < size.height; ++row) {
        const auto [top, bottom] = coveredBy(row, size.height, glimpse.size.height);
        for (int column = 0; column < size.width; ++column) {
            const auto [left, right] = coveredBy(column, size.width, glimpse.size.width);
            const int count = (bottom - top) * (right - left);
            int sum = count / 2;
            for (int y = top; y < bottom; ++y) {
                const auto line = glimpse.luma.begin() + y * glimpse.size.width;
                sum = std::accumulate(line + left, line + right, sum);
            }
            cells.push_back(static_cast<std::uint8_t>(sum / count));
        }
    }
    return cells;
}

Glimpse glimpseOf(const Picture& picture) {
    Glimpse glimpse{.size = picture.size};
    glimpse.luma.reserve(picture.pixels.size());
    for (const std::uint32_t pixel : picture.pixels) {
        const std::uint32_t weighted =
            299 * (pixel >> 16 & 255) + 587 * (pixel >> 8 & 255) + 114 * (pixel & 255);
        glimpse.luma.push_back(static_cast<std::uint8_t>((weighted + 500) / 1000));
    }
    return glimpse;
}

Cells maskOf(const Recording& recording, Size size) {
    Cells mask = cellsThatCount(size, recording.areas);
    if (size.height > size.width &&
        std::ranges::count(recording.areas, Area::Kind::Watch, &Area::kind) == 0) {
        std::fill_n(mask.begin(), std::lround(size.height * statusBarShare) * size.width, 0);
    }
    return mask;
}

bool differs(std::uint8_t a, std::uint8_t b) {
    return std::abs(a - b) > noiseLevels;
}

double distance(const Cells& a, const Cells& b, const Cells& mask) {
    int sum = 0;
    int count = 0;
    for (std::size_t cell = 0; cell < mask.size(); ++cell) {
        sum += mask[cell] * std::max(0, std::abs(a[cell] - b[cell]) - noiseLevels);
        count += mask[cell];
    }
    return static_cast<double>(sum) / std::max(1, count);
}

std::vector<Curve> curvesOf(const Recording& recording, std::span<const Cells> pictures,
                            const Cells& mask, const Task& task) {
    std::vector<Curve> curves(pictures.size());
    Cells previous;
    for (TraceReader reader(recording.trace); reader.next();) {
        const Cells& cells = reader.glimpse().luma;
        const bool isSame = cells == previous;
        for (std::size_t i = 0; i < pictures.size(); ++i) {
            curves[i].push_back(isSame ? curves[i].back() : distance(cells, pictures[i], mask));
        }
        if (!isSame) {
            previous = cells;
            task.report(static_cast<double>(reader.frame()) / recording.index.frameCount());
        }
    }
    return curves;
}

std::vector<Stretch> stretchesOf(const std::vector<bool>& marks) {
    std::vector<Stretch> stretches;
    for (FrameNumber frame = 0; frame < std::ssize(marks); ++frame) {
        if (marks[frame] && frame > 0 && marks[frame - 1]) {
            stretches.back().last = frame;
        } else if (marks[frame]) {
            stretches.push_back({frame, frame});
        }
    }
    return stretches;
}

double lowestIn(const Curve& curve, Stretch stretch) {
    return *std::min_element(curve.begin() + stretch.first, curve.begin() + stretch.last + 1);
}

FrameNumber arrivalIn(const Curve& curve, Stretch stretch, double lastStep) {
    const double floor = lowestIn(curve, stretch);
    const double near = floor + std::max({lastStep / 2, floorWobble * floor, negligible});
    FrameNumber frame = stretch.first;
    while (curve[frame] > near) {
        ++frame;
    }
    return frame;
}

Nanos timeBetween(const Recording& recording, FrameNumber from, FrameNumber to) {
    const std::vector<Nanos>& times = recording.index.times;
    return fromSeconds(toSeconds(times[to] - times[from]) * recording.timeScale);
}

void doubt(Proposal& proposal, double limit, const std::string& reason) {
    if (limit < proposal.confidence) {
        proposal.confidence = limit;
        proposal.reason = reason;
    }
}

} // namespace framelens::vision::likeness
