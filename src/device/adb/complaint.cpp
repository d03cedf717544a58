#include "src/device/adb/complaint.h"

#include "framelens/core/text.h"

#include <sstream>

namespace framelens::device {

std::string complaintIn(std::string_view printed) {
    constexpr std::size_t longest = 300;
    std::string last;
    std::istringstream lines{std::string(printed)};
    for (std::string line; std::getline(lines, line);) {
        const std::string_view text = trimmed(line);
        if (!text.empty() && !text.starts_with("* daemon")) {
            last = text.substr(0, longest);
        }
    }
    return last.empty() ? "" : " adb said \"" + last + "\".";
}

} // namespace framelens::device
