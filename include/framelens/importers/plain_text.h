#pragma once

#include <string>
#include <string_view>

namespace framelens::importers {

/// The content of a small text file as UTF-8, whatever it was saved as, with "\n" for every line
/// end and no byte order mark.
std::string plainText(std::string_view bytes);

} // namespace framelens::importers
