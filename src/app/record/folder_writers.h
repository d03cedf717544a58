#pragma once

#include "framelens/app/record.h"
#include "framelens/device/counters.h"

#include <fstream>
#include <map>
#include <span>

// The parts of a recording's session folder. Each is readable after every call. All throw Error.
namespace framelens::app {

/// Makes the folder if it is missing, and refuses one that holds anything.
void makeEmptyFolder(const std::filesystem::path& folder);

/// The target's labels, with the app, version and device from the phone where they are empty.
Labels labelsFor(const RecordTarget& target, const device::DeviceFacts& phone,
                 const device::AppFacts& app);

/// counters.csv, which grows by whole rows.
class CountersFile {
public:
    explicit CountersFile(const std::filesystem::path& folder);

    /// Writes each reading at its time minus `origin`, and leaves out one that would go back.
    void append(std::span<const device::CounterReading> readings, Nanos origin);

private:
    std::filesystem::path m_file;
    std::ofstream m_out;
    Nanos m_latest = Nanos::min();
};

/// What session.json says. What is empty is not written.
struct SessionDescription {
    Labels labels;
    std::optional<Profile> profile;
    std::optional<double> refreshHz;
    std::string capture; ///< File names.
    std::string video;
    std::optional<Nanos> started;         ///< The time since 1970 at session time 0.
    std::map<std::string, Nanos> offsets; ///< By part: "video", "counters" and so on.
    std::vector<std::string> warnings;    ///< They stay with the imported session.
    std::vector<Scene> scenes;            ///< Confirmed or proposed.
};

/// Replaces session.json in one step.
void writeSessionJson(const std::filesystem::path& folder, const SessionDescription& description);

} // namespace framelens::app
