#pragma once

#include "framelens/core/capture.h"

// The moves that the FPS pane's keys make.
namespace framelens::ui {

class Viewport;

enum class Direction { Back = -1, Forward = 1 };

/// Moves the cursor, and pans to keep it in view.
void goTo(Viewport& view, Nanos time);

/// To the end of the frame, or the reading, beside the one at the cursor.
void stepFrame(Viewport& view, const Stream& stream, Direction direction);

/// By a part of the visible range. The cursor keeps its place on screen, under the pointer.
void panStep(Viewport& view, Direction direction);

/// Each sets one end of the selection at the cursor. The other stays if it can, and else goes to
/// that end of the session.
void markStart(Viewport& view);
void markEnd(Viewport& view);

} // namespace framelens::ui
