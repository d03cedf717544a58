#pragma once

#include "framelens/core/annotations.h"
#include "src/importers/faults.h"
#include "src/importers/text/date_stamp.h"

#include <optional>
#include <string>

namespace framelens::importers {

/// What is added to each part's own times to give session time.
struct Offsets {
    std::optional<Nanos> screenshots;
    std::optional<Nanos> video;
    std::optional<Nanos> markers;
    std::optional<Nanos> counters;
    std::optional<Nanos> layouts;
    std::optional<Nanos> traffic;
};

/// The content of session.json. What it does not say is empty.
struct Manifest {
    Labels labels;
    Choices choices;
    Offsets offsets;
    std::optional<ZonedTime> started; ///< The wall clock at session time 0.
    std::vector<Scene> scenes;        ///< Without their times.
    std::string captureName;          ///< Chooses among several files.
    std::string videoName;
    std::vector<std::string> warnings; ///< From whatever made the folder.
};

/// Reads `faults.file()`.
Manifest readManifest(Faults& faults);

} // namespace framelens::importers
