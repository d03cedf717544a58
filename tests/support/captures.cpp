#include "tests/support/captures.h"

namespace framelens::test {

std::string frameTimesCsv(std::initializer_list<FrameRun> runs) {
    std::string text = "frame_time_ms\n";
    for (const FrameRun& run : runs) {
        for (int i = 0; i < run.frames; ++i) {
            text += std::to_string(run.millis) + "\n";
        }
    }
    return text;
}

} // namespace framelens::test
