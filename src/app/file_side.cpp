#include "src/app/file_side.h"

#include "framelens/app/mappings.h"
#include "framelens/app/review.h"
#include "framelens/app/temporary_video.h"
#include "framelens/app/video.h"
#include "framelens/app/video_frames.h"
#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"
#include "framelens/importers/unpacked.h"
#include "framelens/media/video_file.h"
#include "src/app/bundle_reading.h"
#include "src/app/fingerprint.h"
#include "src/app/sources.h"

#include <algorithm>
#include <map>

namespace framelens::app {
namespace {

namespace fs = std::filesystem;

constexpr const char* emptyRunCause = "This run has no capture or video.";

/// A session.json with nothing to measure beside or below it is what a failed run leaves.
bool marksEmptyRun(const fs::path& file, const importers::Discovery& found) {
    const fs::path folder = file.parent_path();
    const auto isInside = [&](const fs::path& path) {
        return std::ranges::mismatch(folder, path).in1 == folder.end();
    };
    return asciiLower(file.filename().string()) == "session.json" &&
           std::ranges::none_of(found.sources, isInside, &importers::Source::path) &&
           std::ranges::none_of(found.bundles, isInside, [&](const fs::path& bundle) {
               return found.unpacked->shown(bundle);
           });
}

void applyChoices(Session& session, const Choices& given) {
    Choices& choices = session.annotations.choices;
    if (given.stream && session.capture) {
        choices.stream = findStream(*session.capture, *given.stream);
    }
    choices.profile = given.profile ? given.profile : choices.profile;
    choices.refreshHz = given.refreshHz ? given.refreshHz : choices.refreshHz;
}

bool isSpecific(const SceneSearch& search) {
    return search.like || search.endImage || !search.name.empty();
}

/// A video beside a frame log illustrates it, and is decoded only if a scene is asked for.
bool wantsScenes(const Session& session, const SceneSearch& search) {
    return session.video && (!session.capture || isSpecific(search));
}

/// Reads a run again, and makes sure that it is still what was measured.
struct Reopener {
    importers::Source source;
    std::string format;
    std::string fingerprint;
    Annotations annotations;
    std::shared_ptr<const Video> video; ///< With the index that the scenes' frames count in.

    OpenSession operator()(const Task& task) const {
        for (SessionContent& content : readSource(source, format, task)) {
            if (contentFingerprint(content, task) == fingerprint) {
                content.session.annotations = annotations;
                content.session.video =
                    video ? temporaryVideo(*video, source.unpacked->shown(video->path)) : nullptr;
                return {std::move(content.session), std::move(content.screenshot)};
            }
        }
        throw Error({.file = source.path,
                     .cause = "It has changed since it was measured.",
                     .remedy = "Compare again once nothing is writing to it."});
    }
};

/// Keeps the bundle unpacked for as long as the member lives. Its video comes out when needed.
Member bundledMember(const std::shared_ptr<store::Bundle>& bundle, SessionRecord record,
                     const std::shared_ptr<const importers::Unpacked>& unpacked) {
    const auto open = [bundle, unpacked, id = record.id](const Task& task) {
        Session session = bundle->sessions().load(id);
        session.id = {};
        if (session.video && bundle->holds(*session.video)) {
            Video video = *session.video;
            video.path = unpackVideo(*bundle, video, bundle->sessions().file().parent_path(), task);
            session.video = temporaryVideo(std::move(video), session.video->path);
        }
        return OpenSession{std::move(session), [bundle, id](std::size_t index) {
                               return bundle->sessions().screenshot(id, index);
                           }};
    };
    record.id = {}; // It would be taken for one of the library's.
    return {std::move(record), open};
}

class SideReader {
public:
    SideReader(const LibraryOpener& library, const SideOptions& options,
               std::shared_ptr<const importers::Unpacked> unpacked)
        : m_library(library), m_options(options), m_unpacked(std::move(unpacked)) {}

    void add(const importers::Source& source, const Task& task) {
        try {
            measure(source, task);
        } catch (const Error& failure) {
            Problem problem = failure.problem();
            problem.file = problem.file.empty() ? source.path : m_unpacked->shown(problem.file);
            throw Error(std::move(problem));
        }
    }

    /// Its sessions keep their own choices and scenes, as stored ones do.
    void addBundle(const fs::path& file, const Task& task) {
        const std::shared_ptr<store::Bundle> bundle =
            importers::namingMembers(m_unpacked, [&] { return openBundle(file, task); });
        const Choices& given = m_options.choices;
        const SceneSearch& search = m_options.search;
        if (given != Choices{} || isSpecific(search) || !search.areas.empty() || search.captureHz) {
            m_side.warnings.push_back({.file = file,
                                       .cause = "A bundle's sessions keep their own settings and "
                                                "scenes, whatever the options say."});
        }
        for (const SessionSummary& summary : bundle->sessions().list()) {
            SessionRecord record = bundle->sessions().records({&summary.id, 1}).front();
            if (isFirst(record.fingerprint, m_unpacked->shown(file))) {
                m_side.members.push_back(bundledMember(bundle, std::move(record), m_unpacked));
            }
        }
    }

    Side take() {
        for (Problem& warning : m_side.warnings) {
            warning = m_unpacked->shown(warning);
        }
        return std::move(m_side);
    }

private:
    bool isFirst(const std::string& fingerprint, const fs::path& file) {
        const auto [first, isNew] = m_seen.emplace(fingerprint, file);
        if (!isNew) {
            m_side.warnings.push_back({.file = file,
                                       .cause = "It holds the same run as " +
                                                first->second.string() + ", which counts once."});
        }
        return isNew;
    }

    void measure(const importers::Source& source, const Task& task) {
        const double read = source.capture ? 0.6 : 0.05;
        for (SessionContent& run : readSource(source, m_options.format, task.part(0, read))) {
            measureRun(source, run, task.part(read, 1));
        }
    }

    void measureRun(const importers::Source& source, SessionContent& content, const Task& task) {
        const std::string fingerprint = contentFingerprint(content, task);
        if (!isFirst(fingerprint, source.path)) {
            return;
        }
        Session& session = content.session;
        if (source.video && !session.video && isSpecific(m_options.search)) {
            openVideo(*source.video, task); // Throws why it was left out: its scenes are needed.
        }
        for (const std::string& warning : session.origin.warnings) {
            m_side.warnings.push_back({.file = source.path, .cause = warning});
        }
        noteMapping(session.origin, m_side.warnings);
        if (session.capture || session.video) {
            applyChoices(session, m_options.choices);
        }
        if (wantsScenes(session, m_options.search)) {
            proposeScenes(session, task.part(0, 0.95));
        }
        SessionRecord record{.fingerprint = fingerprint,
                             .origin = session.origin,
                             .annotations = session.annotations,
                             .figures = figuresOf(session, task.part(0.95, 1)),
                             .hasCapture = session.capture != nullptr,
                             .hasVideo = session.video != nullptr,
                             .screenshots = static_cast<int>(session.screenshotTimes.size())};
        m_side.members.push_back({std::move(record), Reopener{source, m_options.format, fingerprint,
                                                              session.annotations, session.video}});
    }

    void proposeScenes(Session& session, const Task& task) {
        const SceneSearch& search = m_options.search;
        const std::shared_ptr<store::Library> library = search.like ? m_library() : nullptr;
        Video video = *session.video;
        FileFindings found = findScenesInFile(video.path, search, library.get(), task);
        for (const std::string& warning : found.index.warnings) {
            m_side.warnings.push_back({.file = video.path, .cause = warning});
        }
        video.index = std::move(found.index);
        session.video = std::make_shared<const Video>(std::move(video));
        const VideoIndex& index = session.video->index;
        std::vector<Scene>& stated = session.annotations.scenes;
        std::erase_if(stated,
                      [&](const Scene& scene) { return scene.endFrame >= index.frameCount(); });
        for (Scene& scene : stated) {
            takeTimes(scene, index);
            scene.timeScale = timeScaleOf(index, search.captureHz);
        }
        // The scenes of session.json stand, as they do once imported.
        if (stated.empty()) {
            stated = std::move(found.scenes);
        } else if (isSpecific(search)) {
            mergeProposals(session.annotations, std::move(found.scenes), true);
        }
        session.annotations.areas = search.areas;
        session.annotations.captureHz = search.captureHz;
        session.annotations.normalise();
        if (session.annotations.scenes.empty() &&
            (isSpecific(search) || !movesThroughout(figuresOf(session).metrics))) {
            m_side.warnings.push_back(
                {.file = session.video->path, .cause = "No scene was found. " + found.whyNone});
        }
    }

    const LibraryOpener& m_library;
    const SideOptions& m_options;
    std::shared_ptr<const importers::Unpacked> m_unpacked;
    std::map<std::string, fs::path> m_seen; ///< By fingerprint.
    Side m_side;
};

/// A database in use and its journals. Opening one would drop this process's locks on it.
bool isOpenDatabase(const fs::path& file) {
    const std::string name = file.string();
    const bool isJournal = name.ends_with("-wal") || name.ends_with("-shm");
    std::error_code ignored;
    return fs::exists(name.substr(0, name.size() - (isJournal ? 4 : 0)) + "-shm", ignored);
}

std::string nameOf(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    const fs::path named = whole.has_filename() ? whole : whole.parent_path();
    const fs::path bare = named.parent_path() / importers::unpackedName(named);
    return (fs::is_directory(named, ignored) ? named.filename()
            : named == bare                  ? named.stem()
                                             : bare.filename())
        .string();
}

} // namespace

Side fileSide(const fs::path& path, const LibraryOpener& library, const SideOptions& options,
              const Task& task) {
    requireFormat(options.format);
    std::shared_ptr<store::Library> stored;
    const importers::TableOptions tables = tableOptions(options.format, [&] {
        try {
            stored = stored || !library ? stored : library();
        } catch (const Error&) {
            stored = nullptr; // Without a library, no mapping is remembered.
        }
        return stored.get();
    });
    const importers::Discovery found = importers::discover(
        path, media::isVideo, task.part(0, 0), isOpenDatabase, store::Bundle::recognises, &tables);
    if (!found.failedRuns.empty()) {
        Problem problem = found.failedRuns.front();
        problem.remedy += " If it is not one of the runs, move it out of the folder.";
        throw Error(std::move(problem));
    }
    SideReader reader(library, options, found.unpacked);
    const auto count = static_cast<double>(found.bundles.size() + found.sources.size());
    double done = 0;
    for (const fs::path& bundle : found.bundles) {
        reader.addBundle(bundle, task.part(done / count, (done + 1) / count));
        ++done;
    }
    for (const importers::Source& source : found.sources) {
        reader.add(source, task.part(done / count, (done + 1) / count));
        ++done;
    }
    Side side = reader.take();
    side.name = nameOf(path);
    side.warnings.insert(side.warnings.begin(), found.skipped.begin(), found.skipped.end());
    for (Problem& problem : std::span(side.warnings).first(found.skipped.size())) {
        if (marksEmptyRun(problem.file, found)) {
            problem = {.file = problem.file.parent_path(),
                       .cause = emptyRunCause,
                       .remedy = "Record it again, or move it out of the folder."};
        }
    }
    return side;
}

int emptyRunsOf(const Side& side) {
    return static_cast<int>(std::ranges::count(side.warnings, emptyRunCause, &Problem::cause));
}

} // namespace framelens::app
