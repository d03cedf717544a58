#pragma once

#include "framelens/importers/importers.h"
#include "src/importers/faults.h"
#include "src/importers/text/sample.h"

#include <string>
#include <string_view>
#include <vector>

namespace framelens::importers {

/// What an importer makes of a file.
struct Reading {
    Capture capture; ///< It has no stream if the file gives only screenshots or reported runs.
    std::vector<Fact> facts;
    std::string app;    ///< A suggested label; may be empty.
    std::string device; ///< A suggested label; may be empty.

    std::string version;  ///< A suggested label; may be empty.
    std::string scenario; ///< A suggested label; may be empty.
    std::vector<Marker> markers;
    std::vector<ReportedRun> reported;
    std::vector<Nanos> screenshotTimes;
    ScreenshotReader screenshot;
    std::vector<std::string> warnings; ///< About this run alone, in a file of several.
    int failedRuns = 0;                ///< Runs that the file tells of, but that gave no figures.

    /// Takes text as it is in the file. Ignores a missing value, and a name that has one already.
    void addFact(std::string_view name, std::string_view value);

    /// Empty if there is no such fact.
    std::string fact(std::string_view name) const;
};

/// One capture format. Each is defined in formats/ and listed in registry.cpp.
struct Importer {
    FormatInfo info;

    /// Whether a file that starts so is of this format, even if read() will find it empty.
    bool (*recognises)(const Sample& sample) = nullptr;

    /// Reads `faults.file()`. The format may have been forced, so the file can be anything.
    Reading (*read)(Faults& faults, const Task& task) = nullptr;

    /// In place of read(), for a format whose files can hold several runs. Gives at least one.
    std::vector<Reading> (*readRuns)(Faults& faults, const Task& task) = nullptr;
};

} // namespace framelens::importers
