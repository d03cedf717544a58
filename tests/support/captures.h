#pragma once

#include <initializer_list>
#include <string>

namespace framelens::test {

struct FrameRun {
    int frames = 0;
    int millis = 0; ///< Each frame's time.
};

/// A plain CSV capture of runs of equal frames.
std::string frameTimesCsv(std::initializer_list<FrameRun> runs);

} // namespace framelens::test
