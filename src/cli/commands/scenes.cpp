#include "framelens/app/scenes.h"

#include "framelens/app/import.h"
#include "framelens/app/video.h"
#include "framelens/core/text.h"
#include "src/cli/library_access.h"
#include "src/cli/output/console.h"
#include "src/cli/output/findings_output.h"
#include "src/cli/scene_options.h"

#include <algorithm>

namespace framelens::cli {
namespace {

namespace fs = std::filesystem;

Task shareOf(const Task& task, std::size_t index, std::size_t count) {
    return task.part(static_cast<double>(index) / static_cast<double>(count),
                     static_cast<double>(index + 1) / static_cast<double>(count));
}

/// Searches one video after another; one that fails does not stop the rest.
class Searches {
public:
    Searches(const Invocation& call, GivenSearch given)
        : m_call(call),
          m_areas(call.arguments),
          m_search(std::move(given.search)),
          m_examples(std::move(given.examples)),
          m_saves(call.arguments.has("--save")) {
        if (m_examples &&
            (m_saves || std::ranges::any_of(call.arguments.texts("VIDEO"), namesSession))) {
            throw Error({.cause = "A scene file is an example only for videos outside the library.",
                         .remedy = "Give files and leave out --save, or import the scene file and "
                                   "give its id to --like."});
        }
        if (m_search.like && !m_examples) {
            app::sceneNamed(library().reload({.id = m_search.like->session}).annotations,
                            m_search.like->name);
        }
    }

    Status run() {
        const std::vector<std::string> words = m_call.arguments.texts("VIDEO");
        for (std::size_t i = 0; i < words.size(); ++i) {
            const bool isSession = namesSession(words[i]);
            const Task task = shareOf(m_call.task, i, words.size());
            attempt(isSession ? "session " + words[i] : words[i], [&] {
                isSession ? searchSession(sessionIdOf(words[i]), task) : searchPath(words[i], task);
            });
        }
        if (m_call.wantsJson() && !m_videos.empty()) {
            m_call.console.print(findingsJson(m_videos, m_refused));
        }
        return m_refused.empty() ? Status::Done : Status::BadInput;
    }

private:
    /// Opened only when needed: a search in files creates and locks nothing.
    store::Library& library(bool mayCreate = false) {
        if (!m_library) {
            m_library.emplace(mayCreate ? libraryFile(m_call.arguments)
                                        : existingLibraryFile(m_call.arguments));
        }
        return *m_library;
    }

    store::Library* libraryIfOpen() { return m_library ? &*m_library : nullptr; }

    void searchPath(const fs::path& path, const Task& task) {
        const app::VideoFiles videos = app::videosIn(path, libraryIfOpen(), task.part(0, 0));
        if (m_saves) {
            importAndSearch(path, task);
            return;
        }
        for (std::size_t i = 0; i < videos.files.size(); ++i) {
            const fs::path shown = videos.unpacked->shown(videos.files[i]);
            const auto search = [&] {
                searchFile(videos.files[i], shown, shareOf(task, i, videos.files.size()));
            };
            attempt(shown, [&] { importers::namingMembers(videos.unpacked, search); });
        }
    }

    void importAndSearch(const fs::path& path, const Task& task) {
        const app::ImportReport report =
            app::importPaths(library(true), {&path, 1}, {}, task.part(0, 0.9));
        std::ranges::for_each(report.refused, [this](const Problem& problem) { refuse(problem); });
        for (const store::Added& added : report.sessions) {
            if (library().summary(added.id).hasVideo) {
                attempt("session " + idText(added.id),
                        [&] { searchSession(added.id, task.part(1, 1)); });
            }
        }
    }

    void searchFile(const fs::path& file, const fs::path& shown, const Task& task) {
        if (!m_areas.empty()) {
            m_search.areas = m_areas.within(app::openVideo(file, task.part(0, 0)).index.size);
        }
        const app::FileFindings found = app::findScenesInFile(
            file, m_search, m_examples ? m_examples.get() : libraryIfOpen(), task);
        report({shown, std::nullopt, found.index.size, found.index.warnings, found});
    }

    void searchSession(SessionId id, const Task& task) {
        if (std::ranges::find(m_videos, id, &VideoFindings::session) != m_videos.end()) {
            return;
        }
        const Session before = library().reload({.id = id});
        m_search.areas = m_areas.within(app::videoOf(before).index.size);
        app::SceneFindings found =
            m_saves ? app::proposeAndSave(library(), id, m_search, task.part(0, 0.5))
                    : app::findScenes(library(), id, m_search, task);
        const Session after = library().reload(before);
        if (m_saves) {
            found.scenes = after.annotations.scenes;
            saveLoads(m_call.console, library(), id, task.part(0.5, 1));
        }
        const Video& video = *after.video;
        report({video.path, id, video.index.size, video.index.warnings, std::move(found)});
    }

    void report(VideoFindings video) {
        for (const std::string& warning : video.warnings) {
            m_call.console.warn(Problem{.file = video.file, .cause = warning}.text());
        }
        if (!m_call.wantsJson()) {
            m_call.console.print((m_videos.empty() ? "" : "\n") + findingsText(video));
        }
        m_videos.push_back(std::move(video));
    }

    void attempt(const fs::path& source, const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& failure) {
            Problem problem = failure.problem();
            if (problem.file.empty()) {
                problem.file = source;
            }
            refuse(problem);
        }
    }

    void refuse(const Problem& problem) {
        m_call.console.error(problem.text());
        m_refused.push_back(problem);
    }

    const Invocation& m_call;
    PixelAreas m_areas;
    app::SceneSearch m_search;
    std::shared_ptr<store::Library> m_examples;
    bool m_saves;
    std::optional<store::Library> m_library;
    std::vector<VideoFindings> m_videos;
    std::vector<Problem> m_refused;
};

} // namespace

Command scenesCommand() {
    const Parameters what{
        {"VIDEO", Parameter::OneOrMore, "", "Video files, folders of them, or sessions' ids"}};
    const Parameters how{
        captureRateParameter(),
        {"--save", Parameter::Flag, "", "Store the proposals, importing files first; picks stay"}};
    return {.name = "scenes",
            .summary = "Propose the start and end frames of taps and launches",
            .example = "framelens scenes launches/ --like 3:Launch --ignore 0,0,1080,80 --save",
            .parameters = what + searchParameters() + areaParameters() + how,
            .run = [](const Invocation& call) {
                return Searches(call, searchOf(call.arguments)).run();
            }};
}

} // namespace framelens::cli
