#pragma once

#include "framelens/app/scenes.h"
#include "framelens/report/session_json.h"
#include "framelens/store/library.h"
#include "src/cli/command.h"

// The options that steer how scenes are found and timed.
namespace framelens::cli {

/// --like, --end-image and --name.
Parameters searchParameters();

struct GivenSearch {
    app::SceneSearch search; ///< Without areas, which depend on each video's size.
    /// Where `search.like` is, if it was given as a scene file; else it is in the user's library.
    std::shared_ptr<store::Library> examples;
};

/// What those options and --capture-fps ask for. Throws Error.
GivenSearch searchOf(const Arguments& arguments);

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
