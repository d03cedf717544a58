#include "framelens/device/adb.h"

namespace framelens::device {

std::string shellWord(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) {
        if (letter == '\'') {
            word += "'\\''";
        } else {
            word += letter;
        }
    }
    return word + "'";
}

} // namespace framelens::device
