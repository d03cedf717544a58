#include "framelens/vision/trace.h"
#include "framelens/vision/visual_progress.h"
#include "src/vision/rgb.h"

namespace framelens::vision {
namespace {

/// The tools paint #DE640D. Colour profiles and untagged matrices move it this far.
constexpr Rgb markerColour{222, 100, 13};
constexpr int colourTolerance = 30;
constexpr int darkestMarker = 90;
constexpr int brightestMarker = 155;

constexpr double leastAreaShare = 0.25;
/// An orange splash screen has a logo on it.
constexpr double leastFlatShare = 0.99;
constexpr int samplesASide = 32;

/// Of the picture's short side.
constexpr double rimShare = 0.02;

/// A page may have an orange of its own, so a second marker must match the first closely.
constexpr int repeatTolerance = 12;
constexpr double leastRepeatShare = 0.5;

int distance(Rgb a, Rgb b) {
    return std::max(
        {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

bool isMarkerColour(Rgb colour) {
    return distance(colour, markerColour) <= colourTolerance;
}

int sampleAt(int number, int from, int length) {
    return from + (2 * number + 1) * length / (2 * samplesASide);
}

/// How many pixels on from a place have the marker's colour, along the longest of three lines, so
/// that a pointer or a thin line does not end the walk.
int reach(const ColourFrame& frame, const RgbReader& pixels, int stepX, int stepY) {
    const auto [width, height] = frame.size();
    int longest = 0;
    for (const int aside : {-1, 0, 1}) {
        int x = width / 2 + aside * std::abs(stepY) * (width / 16);
        int y = height / 2 + aside * std::abs(stepX) * (height / 16);
        int steps = 0;
        for (; x >= 0 && x < width && y >= 0 && y < height && isMarkerColour(pixels.at(x, y));
             x += stepX, y += stepY) {
            ++steps;
        }
        longest = std::max(longest, steps);
    }
    return longest;
}

double shareNear(Rgb colour, int tolerance, const ColourFrame& frame, PixelBox box) {
    const RgbReader pixels(frame);
    int found = 0;
    for (int row = 0; row < samplesASide; ++row) {
        for (int column = 0; column < samplesASide; ++column) {
            const int x = sampleAt(column, box.x, box.size.width);
            const int y = sampleAt(row, box.y, box.size.height);
            if (x < frame.size().width && y < frame.size().height &&
                distance(pixels.at(x, y), colour) <= tolerance) {
                ++found;
            }
        }
    }
    return static_cast<double>(found) / (samplesASide * samplesASide);
}

} // namespace

double markerShare(const ColourFrame& frame, PixelBox box) {
    return shareNear(markerColour, colourTolerance, frame, box);
}

bool repeatsMarker(const ColourFrame& frame, const ColourFrame& opening, PixelBox box) {
    const Rgb colour =
        RgbReader(opening).at(box.x + box.size.width / 2, box.y + box.size.height / 2);
    return isMarkerColour(colour)
               ? shareNear(colour, repeatTolerance, frame, box) >= leastRepeatShare
               : markerShare(frame, box) >= leastFlatShare;
}

std::optional<PixelBox> findMarker(const ColourFrame& frame) {
    const RgbReader pixels(frame);
    const auto [width, height] = frame.size();
    const int left = width / 2 + 1 - reach(frame, pixels, -1, 0);
    const int top = height / 2 + 1 - reach(frame, pixels, 0, -1);
    const PixelBox box{left,
                       top,
                       {width / 2 + reach(frame, pixels, 1, 0) - left,
                        height / 2 + reach(frame, pixels, 0, 1) - top}};
    const bool isLarge = box.size.width > 0 &&
                         1.0 * box.size.width * box.size.height >= leastAreaShare * width * height;
    if (!isLarge || markerShare(frame, box) < leastFlatShare) {
        return std::nullopt;
    }
    const auto rim = static_cast<int>(rimShare * std::min(width, height));
    return PixelBox{left + rim, top + rim, {box.size.width - 2 * rim, box.size.height - 2 * rim}};
}

bool mayOpenWithMarker(const Bytes& trace) {
    TraceReader reader(trace);
    if (!reader.next()) {
        return false;
    }
    const Bytes& cells = reader.glimpse().luma;
    const auto asBright = std::ranges::count_if(
        cells, [](int luma) { return luma >= darkestMarker && luma <= brightestMarker; });
    return static_cast<double>(asBright) >=
           0.8 * leastAreaShare * static_cast<double>(cells.size());
}

} // namespace framelens::vision
