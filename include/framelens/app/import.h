#pragma once

#include "framelens/core/error.h"
#include "framelens/core/session.h"
#include "framelens/core/task.h"
#include "framelens/importers/column_mapping.h"
#include "framelens/importers/unpacked.h"
#include "framelens/store/library.h"

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace framelens::app {

/// FRAMELENS_LIBRARY, else a file in the user's data folder.
std::filesystem::path defaultLibraryFile();

// Wherever a `format` is taken, it is an importer's id, a column mapping as parseMapping() reads
// it, or empty to recognise each file.

struct ReadOptions {
    std::string format;
    std::optional<std::size_t>
        run; ///< Counts from 1, through all the path's files; else the first.
    /// The library to ask for a remembered mapping, should one be needed. It may give null.
    std::function<std::shared_ptr<store::Library>()> library;
    bool verifyLoneVideo = false; ///< Decodes a video that has no capture, which finds its damage.
};

struct RunRead : SessionContent {
    std::size_t run = 1;
    std::size_t runCount = 1;
};

/// Reads one run of a file, archive or folder without storing it. Its video is indexed, not
/// analysed; of one in an archive, only the index is left. Throws Error, also if a folder holds
/// several sessions and no run is chosen.
RunRead readSession(const std::filesystem::path& path, const ReadOptions& options = {},
                    const Task& task = {});

struct VideoFiles {
    std::vector<std::filesystem::path> files;
    std::shared_ptr<const importers::Unpacked> unpacked; ///< Keeps those that came out of archives.
};

/// The videos in a file, archive or folder, as importing would find them, passing over the files
/// of `library` if there is one. Throws Error if there is none.
VideoFiles videosIn(const std::filesystem::path& path, const store::Library* library,
                    const Task& task = {});

struct ImportOptions {
    Labels labels;      ///< Those that are not empty replace what the source says.
    std::string format; ///< A mapping is remembered for the tables that it reads.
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
    std::vector<Problem> mapped; ///< Says which mapping read a table; once for each mapping.
    /// Refused or skipped tables that a mapping could read; the first with each header.
    std::vector<importers::UnknownTable> unknownTables;
};

/// Stores every session in `paths`, each all or nothing; a refused one does not stop the rest.
/// Content that is there already keeps its labels and choices; if its video is no longer
/// in place, it is relinked.
/// When it throws Cancelled, the sessions already stored stay.
ImportReport importPaths(store::Library& library, std::span<const std::filesystem::path> paths,
                         const ImportOptions& options = {}, const Task& task = {});

/// Also deletes a video that is kept beside the library, once no session uses it.
void removeSessions(store::Library& library, std::span<const SessionId> ids);

} // namespace framelens::app
