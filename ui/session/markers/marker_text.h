#pragma once

#include "framelens/core/annotations.h"

#include <QString>

namespace framelens::ui {

/// "Boss", or "Load (excluded)".
QString markerTitle(const Marker& marker);

/// A tooltip with its whole title, range and length.
QString markerTip(const Marker& marker);

} // namespace framelens::ui
