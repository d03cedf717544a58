#pragma once

#include <string>
#include <vector>

namespace framelens::test {

struct Cost {
    double seconds = 0;
    double peakMegabytes = 0;
};

/// Runs a program to its end, without its output. Throws if it fails.
Cost costOf(std::vector<std::string> command);

} // namespace framelens::test
