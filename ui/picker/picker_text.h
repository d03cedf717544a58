#pragma once

#include "framelens/core/annotations.h"
#include "ui/widgets/label.h"

#include <QString>

namespace framelens::ui {

/// "1,412"; with a decimal under 10 ms, where it tells 120 Hz from 144 Hz.
QString millisNumber(Nanos time);
/// "1,412 ms".
QString millisText(Nanos time);

/// "2.011 s", and "3:25.417" from a minute on.
QString momentText(Nanos time);

/// "2.011 s · 17 ms since the last".
QString frameTimeText(const VideoIndex& index, FrameNumber frame);

/// "1080 × 2400 · variable frame rate · 412 frames, 96 kept".
QString videoSubtitle(const VideoIndex& index, const Folding* folding);

/// "slow motion 8×, timed in real time"; empty at a scale of 1.
QString slowMotionText(double timeScale);

/// How finely the recording can tell a scene's time, in real time.
struct ResolutionText {
    QString margin; ///< "± 17": the longer of the gaps before its two frames.
    QString gaps;   ///< Empty if the margin says it all.
};

ResolutionText resolutionText(const VideoIndex& index, const Scene& scene);

/// "First change 117 ms", and whether the times are rescaled.
QString sceneDetails(const VideoIndex& index, const Scene& scene);

struct StatusText {
    QString text;
    Tone tone = Tone::Dim;
};

StatusText statusText(const Scene& scene);

/// Of a recording that lacks the scene, and may be awaiting the search for it.
StatusText missingText(bool isAwaited);

/// False for null, and for the stand-in that excludes a recording which lacks the scene.
bool isTimed(const Scene* scene);

} // namespace framelens::ui
