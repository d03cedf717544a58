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

bool isMarkerColour(Rgb colour) {
    return std::max({std::abs(colour.red - markerColour.red),
                     std::abs(colour.green - markerColour.green),
                     std::abs(colour.blue - markerColour.blue)}) <= colourTolerance;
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

} // namespace

double markerShare(const ColourFrame& frame, PixelBox box) {
    const RgbReader pixels(frame);
    int found = 0;
    for (int row = 0; row < samplesASide; ++row) {
        for (int column = 0; column < samplesASide; ++column) {
            const int x = sampleAt(column, box.x, box.size.width);
            const int y = sampleAt(row, box.y, box.size.height);
            if (x < frame.size().width && y < frame.size().height &&
                isMarkerColour(pixels.at(x, y))) {
                ++found;
            }
        }
    }
    return static_cast<double>(found) / (samplesASide * samplesASide);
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
    return isLarge && markerShare(frame, box) >= leastFlatShare ? std::optional(box) : std::nullopt;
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
