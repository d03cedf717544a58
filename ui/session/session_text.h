#pragma once

#include <QString>

namespace framelens::metrics {
struct Refresh;
}

namespace framelens::ui {

class SessionState;

/// "60 Hz (from capture)".
QString refreshText(const metrics::Refresh& refresh);

/// What the figures rest on: "Pixel 8 · 60 Hz (from capture) · 99.2% captured · game profile".
QString captureSubtitle(const SessionState& state);

} // namespace framelens::ui
