#pragma once

class QWidget;

namespace framelens::ui {

struct Picker;

/// Asks how many frames the camera filmed in a second, and rescales the scenes.
void askForCaptureRate(QWidget& parent, Picker& picker);

/// Asks for a picture, and finds the scenes that end in it. They take the file's name.
void askForEndImage(QWidget& parent, Picker& picker);

} // namespace framelens::ui
