#include "framelens/vision/similarity.h"

#include "src/vision/kernels.h"

#include <algorithm>
#include <cstring>
#include <limits>

namespace framelens::vision {
namespace {

/// 1 - SSIM, or some value above `enough` once it is certain to be above.
double meanLoss(const GreyImage& a, const GreyImage& b, double enough) {
    const double pixels = static_cast<double>(a.size().width) * a.size().height;
    double loss = 0;
    for (const Tile tile : tilesOf(a.size())) {
        loss += kernels::ssimLoss(a, b, tile) / pixels;
        if (loss > enough) {
            break;
        }
    }
    return loss;
}

bool samePlane(const PlaneView& a, const PlaneView& b) {
    if (a.rowBytes != b.rowBytes || a.rows != b.rows) {
        return false;
    }
    for (int y = 0; y < a.rows; ++y) {
        if (std::memcmp(a.row(y), b.row(y), a.rowBytes) != 0) {
            return false;
        }
    }
    return true;
}

} // namespace

std::vector<Tile> tilesOf(Size size) {
    std::vector<Tile> tiles;
    for (int y = 0; y < size.height; y += tileSide) {
        for (int x = 0; x < size.width; x += tileSide) {
            tiles.push_back(
                {x, y, {std::min(tileSide, size.width - x), std::min(tileSide, size.height - y)}});
        }
    }
    return tiles;
}

TileChange changeIn(const GreyImage& before, const GreyImage& after, Tile tile) {
    return kernels::measureChange(before, after, tile);
}

double ssim(const GreyImage& a, const GreyImage& b, Tile tile) {
    return 1 - double{kernels::ssimLoss(a, b, tile)} / tile.area();
}

double ssim(const GreyImage& a, const GreyImage& b) {
    return 1 - meanLoss(a, b, std::numeric_limits<double>::infinity());
}

bool ssimReaches(const GreyImage& a, const GreyImage& b, double threshold) {
    return meanLoss(a, b, 1 - threshold) <= 1 - threshold;
}

bool samePixels(const FrameView& a, const FrameView& b) {
    return std::ranges::equal(a.planes, b.planes, samePlane);
}

} // namespace framelens::vision
