#pragma once

#include "framelens/core/annotations.h"

#include <QString>

namespace framelens::ui {

/// "1,412 ms"; with a decimal under 10 ms, where it tells 120 Hz from 144 Hz.
QString millisText(Nanos time);

/// "2.011 s", and "3:25.417" from a minute on.
QString momentText(Nanos time);

/// "2.011 s · 17 ms since the last".
QString frameTimeText(const VideoIndex& index, FrameNumber frame);

/// "1080 × 2400 · variable frame rate · 412 frames, 96 kept".
QString videoSubtitle(const VideoIndex& index, const Folding* folding);

/// How finely the recording can tell a scene's time.
struct ResolutionText {
    QString margin; ///< "± 17"; empty unless the gaps before both ends are the same.
    QString gaps;
};

ResolutionText resolutionText(const VideoIndex& index, const Scene& scene);

} // namespace framelens::ui
