#pragma once

#include "src/vision/likeness/distance.h"

namespace framelens::vision::likeness {

/// A picked scene as pictures, in the cells of the recording that is searched.
struct Example {
    Cells before; ///< The frame before the start.
    Cells end;
    std::vector<Cells> stages; ///< What stayed on screen in between: a splash, a skeleton.
    Cells mask;                ///< Without what goes on moving after the end, such as a caret.
    double firstStep = 0;      ///< From the frame before the start to the start.
    double lastStep = 0;       ///< From the frame before the end to the end.
    Nanos stillBeforeEnd{};    ///< How long before the end the last change that counts came.
    double plainChange = 0;    ///< From `before` to a screen that has plainly left it.
    Nanos lead{};              ///< From the start until that happens.
};

Example exampleOf(const Recording& source, FrameNumber start, FrameNumber end, Size size,
                  const Cells& mask, const Task& task);

} // namespace framelens::vision::likeness
