#pragma once

#include "framelens/vision/similarity.h"

#include <cstdint>

// The inner loops, compiled for several instruction sets and chosen at run time.
namespace framelens::vision::kernels {

/// Adds up each column of `rows`, of which there are at most 257.
void sumColumns(const PlaneView& rows, std::uint16_t* sums);

/// Takes each value to `value * gain + offset`, kept within 0 and 255. Works in whole vectors,
/// so up to `tileSide - 1` values after the last are changed too.
void rescale(float* values, int count, float gain, float offset);

/// Rounds values from 0 to 255, halves upwards, and keeps in `masks` the bits that both have.
void roundThrough(const float* values, int count, std::uint8_t* masks);

TileChange measureChange(const GreyImage& before, const GreyImage& after, Tile tile);

/// The sum of 1 - SSIM over a tile.
float ssimLoss(const GreyImage& a, const GreyImage& b, Tile tile);

} // namespace framelens::vision::kernels
