#pragma once

#include "framelens/core/time.h"

#include <QString>

namespace framelens::ui {

/// "417 ms", "12.3 s" or "2:34".
QString lengthText(Nanos length);

/// "1:02.500 – 1:30.000".
QString rangeText(TimeRange range);

/// "16.7 ms".
QString frameTimeText(Nanos time);

} // namespace framelens::ui
