#pragma once

#include "framelens/app/scenes.h"
#include "framelens/core/error.h"
#include "framelens/core/figures.h"
#include "framelens/core/task.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A side is the sessions that stand together in a comparison, from the library or from files.
namespace framelens::app {

/// A whole session, with the way to its screenshots.
struct OpenSession {
    Session session;
    ScreenshotReader screenshot;
};

struct Member {
    SessionRecord record;
    /// Loads the frames, which a side does not hold. Blocks, from any thread, and throws Error.
    std::function<OpenSession(const Task&)> open;
};

struct Side {
    std::string name; ///< Short, and enough to tell it from the others: "5.2", "Rival 3.0".
    std::vector<Member> members;   ///< No content twice.
    std::vector<Problem> warnings; ///< Files that were passed over, and why.
};

/// Unnamed. Throws Error for an id that is not there.
Side storedSide(const std::shared_ptr<store::Library>& library, std::span<const SessionId> ids);

/// The sessions that match every term of a query such as "app=Shop,version=1.2".
/// Throws Error for a term that cannot be understood.
std::vector<SessionId> matchQuery(std::span<const SessionSummary> sessions, std::string_view query);

/// How sessions that are read from files are measured. Stored ones keep their own choices.
struct SideOptions {
    Choices choices; ///< `stream` may be part of a name.
    std::string format;
    SceneSearch search; ///< For recordings.
};

/// Called only if a side needs the library. Throws Error if there is none.
using LibraryOpener = std::function<std::shared_ptr<store::Library>()>;

/// Reads a file, a folder of runs or a bundle; else takes `text` for ids ("7", "7,8,9") or a
/// query. Stores nothing. Throws Error if the side is empty, or if one of its runs cannot be read.
Side readSide(const std::string& text, const LibraryOpener& library,
              const SideOptions& options = {}, const Task& task = {});

/// Names each side by the labels that set it apart, else by its file or folder.
void nameSides(std::span<Side> sides);

} // namespace framelens::app
