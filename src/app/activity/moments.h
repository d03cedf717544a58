#pragma once

#include "framelens/app/load_activity.h"
#include "src/app/activity/inputs.h"

// The moments of a load, in session time. Each function adds to `notes` why it finds none, or
// what is doubtful about the one that it finds.
namespace framelens::app {

/// It happened within `resolution` before `time`.
struct Moment {
    Nanos time{};
    Nanos resolution{};
};

using Notes = std::vector<std::string>;

std::optional<Moment> layoutLoad(const Series& nodes, TimeRange scene, Notes& notes);

/// Searches the gap before `layout`, or without one the whole scene.
std::optional<Moment> renderComplete(const std::optional<Moment>& layout, TimeRange scene,
                                     const PictureSimilarity& similarity, Notes& notes);

std::optional<Moment> cpuStable(const Series& load, TimeRange scene, Notes& notes);

/// The end of the last download within `beforeRender`.
std::optional<Moment> lastDownload(const Arrivals& arrivals, TimeRange beforeRender, Notes& notes);

} // namespace framelens::app
