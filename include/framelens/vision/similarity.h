#pragma once

#include "framelens/vision/grey_image.h"

#include <vector>

// The images given to any one function here must be of one size.
namespace framelens::vision {

/// A part of an image, at most `tileSide` a side.
struct Tile {
    int x = 0;
    int y = 0;
    Size size;

    int area() const { return size.width * size.height; }
};

/// Tiles that cover every pixel once, row by row; the last of a row or column may be smaller.
std::vector<Tile> tilesOf(Size size);

/// How a tile changed, in luma levels.
struct TileChange {
    double meanShift = 0; ///< Positive if it became brighter.
    double peak = 0;      ///< The most that any one pixel moved, either way.
};

TileChange changeIn(const GreyImage& before, const GreyImage& after, Tile tile);

/// The mean over one tile of the whole images' SSIM map.
double ssim(const GreyImage& a, const GreyImage& b, Tile tile);

/// Wang's structural similarity: an 11-tap Gaussian window with sigma 1.5, mirrored borders,
/// and the mean over every pixel.
double ssim(const GreyImage& a, const GreyImage& b);

/// Whether `ssim(a, b)` is at least `threshold`; stops as soon as it cannot be.
bool ssimReaches(const GreyImage& a, const GreyImage& b, double threshold);

/// Whether every decoded byte is equal, which is when the frames' MD5 is. Sizes may differ.
bool samePixels(const FrameView& a, const FrameView& b);

} // namespace framelens::vision
