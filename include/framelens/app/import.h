#pragma once

#include "framelens/core/error.h"
#include "framelens/core/session.h"
#include "framelens/core/task.h"
#include "framelens/store/library.h"

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace framelens::app {

/// FRAMELENS_LIBRARY, else a file in the user's data folder.
std::filesystem::path defaultLibraryFile();

/// Reads the one session in a file or folder without storing it. Its video is indexed, not
/// analysed. Throws Error, also if the path holds several sessions.
SessionContent readSession(const std::filesystem::path& path, const std::string& format = {},
                           const Task& task = {});

/// The videos in a file or folder, as importing would find them, passing over the files of
/// `library` if there is one. Throws Error if there is none.
std::vector<std::filesystem::path> videosIn(const std::filesystem::path& path,
                                            const store::Library* library, const Task& task = {});

struct ImportOptions {
    Labels labels;      ///< Those that are not empty replace what the source says.
    std::string format; ///< Forces an importer.
    /// Off, a video is only indexed, which is quick, and analyseStoredVideo() does the rest.
    bool analyseVideos = true;
    /// Called on the importing thread as soon as each session is stored.
    std::function<void(const store::Added&)> onStored;
};

struct ImportReport {
    std::vector<store::Added> sessions;
    std::vector<Problem> refused; ///< Sources that could not be read or stored.
    std::vector<Problem> skipped; ///< Files in a folder that are no capture.
    /// The faults that new sessions were stored in spite of, and what a known one did not take
    /// over from its source, or did.
    std::vector<Problem> warnings;
};

/// Stores every session in `paths`, each all or nothing; a refused one does not stop the rest.
/// Content that is there already keeps its labels and choices; if its video is no longer
/// in place, it is relinked.
/// When it throws Cancelled, the sessions already stored stay.
ImportReport importPaths(store::Library& library, std::span<const std::filesystem::path> paths,
                         const ImportOptions& options = {}, const Task& task = {});

} // namespace framelens::app
