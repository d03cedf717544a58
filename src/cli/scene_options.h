#pragma once

#include "framelens/core/video.h"
#include "framelens/report/session_json.h"
#include "framelens/store/library.h"
#include "src/cli/command.h"

// The options that steer how scenes are found and timed.
namespace framelens::cli {

Parameter captureRateParameter();

/// Throws Error if --capture-fps is given and is no possible rate.
std::optional<double> captureRateOf(const Arguments& arguments);

/// Measures and saves the loads that a session lacks. What fails is only a warning.
void saveLoads(Console& console, store::Library& library, SessionId id, const Task& task);

/// --ignore and --watch.
Parameters areaParameters();

/// The areas that were given, which are in pixels until a picture's size is known.
class PixelAreas {
public:
    /// Throws Error for one that is not X,Y,W,H.
    explicit PixelAreas(const Arguments& arguments);

    bool empty() const { return m_areas.empty(); }

    /// Cut to fit an upright picture. Throws Error for one that lies outside it.
    std::vector<Area> within(Size picture) const;

private:
    std::vector<Area> m_areas;
};

using report::areaText;

} // namespace framelens::cli
