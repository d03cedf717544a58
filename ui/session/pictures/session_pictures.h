#pragma once

#include "ui/state/picture_loader.h"

// The pictures that go with a capture: its screenshots or, without any, its video's frames.
namespace framelens::ui {

struct TimedPicture {
    int number = 0; ///< For a PictureLoader with the session's pictureSource().
    Nanos time{};   ///< In session time.
};

/// None if the session has no pictures.
std::optional<PictureLoader::Source> pictureSource(const Session& session);

/// The nearest screenshot, or the video frame then on screen.
std::optional<TimedPicture> pictureAt(const Session& session, Nanos time);

/// When a picture was taken.
Nanos pictureTime(const Session& session, int number);

/// The video's size, or a guess to use until a screenshot is loaded.
QSize expectedPictureSize(const Session& session);

} // namespace framelens::ui
