#include "framelens/device/screenshot.h"

namespace framelens::device {

std::string_view pngIn(std::string_view output) {
    constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
    constexpr std::string_view ending = "IEND\xae\x42\x60\x82";
    const std::size_t start = output.find(signature);
    const std::size_t end = output.rfind(ending);
    if (start == output.npos || end == output.npos || end < start) {
        return {};
    }
    return output.substr(start, end + ending.size() - start);
}

std::vector<std::uint8_t> takeScreenshot(const Phone& phone, const Task& task) {
    const std::string output = phone.bytesOf("screencap -p", task);
    const std::string_view png = pngIn(output);
    return {png.begin(), png.end()};
}

} // namespace framelens::device
