#pragma once

#include "framelens/app/sides.h"
#include "framelens/report/document.h"

// Rows of pictures. One that cannot be read leaves an empty frame, and the caption says why.
namespace framelens::report {

/// The screenshots, or else the frames of the video, nearest to evenly spaced moments of `range`.
/// Without shapes if the session has neither.
Chart screenshotsChart(const app::OpenSession& open, TimeRange range, std::string title,
                       const Task& task);

/// For a table's cells: what was on screen nearest to each moment, over the time it was taken.
/// Empty if the session has no pictures.
std::vector<Drawing> thumbnailsAt(const app::OpenSession& open, const std::vector<Nanos>& moments,
                                  const Task& task);

struct Filmstrip {
    std::string title;
    Scene scene;
    /// The real time from the start that the row covers; at least the scene's own.
    Nanos length{};
};

/// From the scene's start frame to its end frame, in equal steps. If the video has gone, it shows
/// just those two, from `library`, which may be null.
Chart filmstripChart(const Session& session, const Filmstrip& strip, const store::Library* library,
                     const Task& task);

} // namespace framelens::report
