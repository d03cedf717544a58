#pragma once

#include "framelens/vision/grey_image.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace framelens::vision {

struct Cell {
    float luma = 0;
    float texture = 0;
};

/// Right and down, in pixels of a reduced frame.
struct Shift {
    float x = 0;
    float y = 0;
};

/// What undoes the change in a camera's exposure since the first frame.
struct Exposure {
    float gain = 1;
    float offset = 0;
    /// The range that every frame so far could show. Beyond it, clipping would come and go.
    float darkest = 0;
    float brightest = 255;

    float unclipped(float luma) const { return gain * luma + offset; }
    float evened(float luma) const {
        return std::min(std::max(unclipped(luma), darkest), brightest);
    }
};

/// How many cells a picture of this size is cut into.
Size gridFor(Size picture);

/// Every cell, row by row. A picture of any shape is stretched over the grid.
void measureCells(const GreyImage& image, Size grid, std::vector<Cell>& cells);

/// The same cells of a picture that has moved; nothing for those that have left the frame.
std::vector<std::optional<Cell>> measureShiftedCells(const GreyImage& image, Size grid, Shift shift,
                                                     Exposure exposure);

} // namespace framelens::vision
