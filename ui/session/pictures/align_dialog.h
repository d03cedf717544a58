#pragma once

class QWidget;

// Lining a video up with its frame log by eye. Each change is one step of undo.
namespace framelens::ui {

class SessionState;
class Workbench;

/// Asks for the video frame that shows the moment at the cursor, and moves the video to match.
void askToAlignVideo(QWidget& parent, Workbench& workbench);

/// Moves the video along the ruler by its usual frame; negative is earlier.
void nudgeVideo(SessionState& state, int frames);

} // namespace framelens::ui
