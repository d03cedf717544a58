#pragma once

#include "framelens/core/error.h"
#include "framelens/core/session.h"
#include "framelens/store/library.h"

#include <string>
#include <vector>

namespace framelens::app {

/// Saves the change from `session.annotations` to `after`, with the summary metrics that follow
/// from it and thumbnails of new scenes' frames. Returns the annotations as they then stand,
/// other writers' edits included. Throws Error for an impossible rate, a marker that ends
/// before it starts, or two scenes of one name.
Annotations saveEdit(store::Library& library, const Session& session, const Annotations& after);

/// Measures again the sessions whose summary metrics were stored under older definitions; one
/// query if there are none. Returns a problem for each that has to keep its old figures.
std::vector<Problem> refreshSummaries(store::Library& library, const Task& task = {});

/// The confirmed scene between two frames; `captureHz` is the user's capture rate. Throws Error if
/// a frame is not in the video, or if the end comes before the start.
Scene sceneBetween(const Video& video, FrameNumber start, FrameNumber end, std::string name = {},
                   std::optional<double> captureHz = {});

/// Adds a scene, replacing the one of the same name.
void putScene(Annotations& annotations, Scene scene);

} // namespace framelens::app
