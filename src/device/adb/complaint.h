#pragma once

#include <string>
#include <string_view>

namespace framelens::device {

/// ` adb said "error: closed".` for the last thing that adb printed other than news of its
/// server's start; empty if there is none.
std::string complaintIn(std::string_view printed);

} // namespace framelens::device
