#include "ui/picker/viewing/difference.h"

#include <QRgb>

#include <algorithm>
#include <cstdlib>

namespace framelens::ui {
namespace {

/// Changes in levels of 255: up to the first is noise, and from the second on it is fully lit.
constexpr int noise = 4;
constexpr int clear = 12;

int change(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b))});
}

} // namespace

Difference highlightChanges(const Picture& before, Picture now, std::uint32_t highlight) {
    constexpr int full = clear - noise;
    int most = 0;
    std::ranges::transform(
        before.pixels, now.pixels, now.pixels.begin(), [&](QRgb old, QRgb pixel) {
            const int lit = std::clamp(change(old, pixel) - noise, 0, full);
            most = std::max(most, lit);
            // Some of the picture shows through the light, so that a change of all of it can be
            // read.
            const int grey = qGray(pixel) / 4;
            const auto blend = [&](int light) { return grey + light * 3 / 4 * lit / full; };
            return qRgb(blend(qRed(highlight)), blend(qGreen(highlight)), blend(qBlue(highlight)));
        });
    return {std::move(now), most == 0};
}

} // namespace framelens::ui
