#pragma once

class QWidget;

namespace framelens::ui {

struct Picker;

/// Asks how many frames the camera filmed in a second, and rescales the scenes.
void askForCaptureRate(QWidget& parent, Picker& picker);

/// Asks for a picture, and finds the scenes that end in it. They take the file's name.
void askForEndImage(QWidget& parent, Picker& picker);

/// Asks where to save the selected scene as a file for the command line's --like.
void askToSaveSceneFile(QWidget& parent, Picker& picker);

/// Shows all runs of the scene in hand. `parent` must not outlive the picker.
void showRunSheet(QWidget& parent, Picker& picker);

} // namespace framelens::ui
