#pragma once

#include "framelens/core/annotations.h"

#include <filesystem>

namespace framelens::app {

/// The markers of a recording, the last of which may still be open.
class MarkerLog {
public:
    /// Ends the open marker, and starts another unless `name` is blank.
    void mark(std::string_view name, Nanos now);

    /// Takes back times that were estimated while the phone was away, and asleep.
    void rewindTo(Nanos now);

    /// An open one ends at `now`.
    std::vector<Marker> markers(Nanos now) const;

private:
    std::vector<Marker> m_markers;
    bool m_isOpen = false;
};

/// Replaces markers.csv in one step. Throws Error.
void writeMarkers(const std::filesystem::path& folder, const std::vector<Marker>& markers);

} // namespace framelens::app
