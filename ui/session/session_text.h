#pragma once

#include <QString>

namespace framelens::metrics {
struct Refresh;
}

namespace framelens::ui {

class SessionState;

/// "60 Hz (from capture)".
QString refreshText(const metrics::Refresh& refresh);

/// What the figures rest on: "Pixel 8 · 60 Hz (from capture) · game profile · 99.2% captured".
QString captureSubtitle(const SessionState& state);

} // namespace framelens::ui
