#pragma once

#include "framelens/core/error.h"
#include "framelens/core/session.h"
#include "framelens/core/task.h"
#include "framelens/store/library.h"

#include <filesystem>

namespace framelens::app {

/// Indexes and fingerprints a video file. Throws Error.
Video openVideo(const std::filesystem::path& file, const Task& task = {});

/// Throws Error if the session has none.
const Video& videoOf(const Session& session);

/// Throws Error, saying which, if the file has gone or is now another video.
void requireVideoFile(const Video& video);

/// What requireVideoFile() would throw, if anything.
std::optional<Problem> videoFileProblem(const Video& video);

/// Points a session at its moved video. Throws Error if `file` is another video.
void relinkVideo(store::Library& library, const Session& session,
                 const std::filesystem::path& file);

struct AnalysisOptions {
    DedupSettings dedup;
    bool thumbnails = false; ///< Of the kept frames; of evenly fewer if they exceed the budget.
    bool trace = false;      ///< For finding scenes.
    bool md5 = false;        ///< Of every frame.
    std::size_t thumbnailBudget = std::size_t{32} << 20; ///< In bytes.
};

/// Decodes every frame once, in bounded memory. Throws Error.
VideoAnalysis analyseVideo(const std::filesystem::path& file, const AnalysisOptions& options,
                           const Task& task = {});

/// A stored session's folding: from the library if it is there, else analysed and saved. That
/// may correct the session's index and scenes, so load it again if its index was not verified.
Folding analyseStoredVideo(store::Library& library, const Session& session,
                           const DedupSettings& settings, const Task& task = {});

/// The box that thumbnails fit in.
inline constexpr Size thumbnailLimit{192, 192};

} // namespace framelens::app
