#pragma once

#include "framelens/report/drawing.h"

#include <string>
#include <string_view>

namespace framelens::report {

/// "#1668dc".
std::string cssColor(Color color);

/// An <svg> element to stand inside HTML. `description` is what a screen reader says.
std::string svgOf(const Drawing& drawing, std::string_view description);

} // namespace framelens::report
