#pragma once

#include "framelens/vision/grey_image.h"

#include <vector>

namespace framelens::vision {

struct Cell {
    float luma = 0;
    float texture = 0;
};

/// How many cells a picture of this size is cut into.
Size gridFor(Size picture);

/// Every cell, row by row. A picture of any shape is stretched over the grid.
void measureCells(const GreyImage& image, Size grid, std::vector<Cell>& cells);

} // namespace framelens::vision
