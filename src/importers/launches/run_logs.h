#pragma once

#include "framelens/core/error.h"
#include "framelens/core/task.h"

#include <filesystem>
#include <vector>

// Tells from the logcat files of neighbouring run folders which of the runs never showed the app.
namespace framelens::importers {

struct RunLog {
    std::filesystem::path folder;
    std::filesystem::path file;
    bool isAlone = false; ///< Its folder has no other capture and no video.
};

/// The logs that are all a run left, and in which the app was never displayed. The app is a
/// package that the log starts and a neighbouring log displays, or else the one that most display.
std::vector<Problem> runsNeverDisplayed(const std::vector<RunLog>& logs, const Task& task);

/// Whether `file` has the name of the runs' logs, and is in a folder beside theirs.
bool standsForRunLog(const std::filesystem::path& file, const std::vector<RunLog>& logs);

} // namespace framelens::importers
