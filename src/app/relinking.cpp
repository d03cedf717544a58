#include "framelens/app/relinking.h"

#include "framelens/app/video.h"

namespace framelens::app {

int relinkMovedAlong(store::Library& library, const std::filesystem::path& from,
                     const std::filesystem::path& to, const Task& task) {
    const std::filesystem::path oldFolder = from.lexically_normal().parent_path();
    const std::filesystem::path newFolder = std::filesystem::absolute(to).parent_path();
    int relinked = 0;
    for (const SessionSummary& summary : library.list()) {
        task.checkpoint();
        if (!summary.hasVideo) {
            continue;
        }
        const Video old = videoOf(library.reload({.id = summary.id}));
        const std::filesystem::path within =
            old.path.lexically_normal().lexically_relative(oldFolder);
        const Video moved{(newFolder / within).lexically_normal(), old.fingerprint, {}};
        if (!videoFileProblem(moved) && videoFileProblem(old)) {
            library.setVideoPath(summary.id, moved.path);
            ++relinked;
        }
    }
    return relinked;
}

} // namespace framelens::app
