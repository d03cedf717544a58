#include "framelens/app/import.h"

#include "framelens/app/check_bundle.h"
#include "framelens/app/edit.h"
#include "framelens/app/mappings.h"
#include "framelens/app/review.h"
#include "framelens/app/scenes.h"
#include "framelens/app/video.h"
#include "framelens/media/video_file.h"
#include "src/app/bundle_reading.h"
#include "src/app/fingerprint.h"
#include "src/app/kept_videos.h"
#include "src/app/marked_load.h"
#include "src/app/saving.h"
#include "src/app/sources.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::app {
namespace {

namespace fs = std::filesystem;

double sizeOf(const std::optional<fs::path>& file) {
    std::error_code error;
    const std::uintmax_t size = file ? fs::file_size(*file, error) : 0;
    return error ? 0 : static_cast<double>(size);
}

/// A guess at the work that a source takes, in bytes of capture, which paces the progress.
struct Effort {
    double reading = 0;
    double analysing = 0;

    double total() const { return reading + analysing; }
};

Effort effortOf(const importers::Source& source, const ImportOptions& options) {
    constexpr double perSession = 1e6;
    constexpr double perDecodedByte = 100;
    const double videoBytes = sizeOf(source.video);
    return {.reading = perSession + sizeOf(source.capture) + videoBytes,
            .analysing = options.analyseVideos ? perDecodedByte * videoBytes : 0};
}

double effortOfBundle(const fs::path& bundle) {
    return 1 + sizeOf(bundle);
}

void overrideLabels(Labels& labels, const Labels& given) {
    for (const auto field :
         {&Labels::name, &Labels::app, &Labels::version, &Labels::device, &Labels::scenario}) {
        if (!(given.*field).empty()) {
            labels.*field = given.*field;
        }
    }
    if (!given.tags.empty()) {
        labels.tags = given.tags;
    }
}

/// The options of `edit` that would make the stored choices those that a source gives.
std::string optionsToAdopt(const Choices& given, const Choices& stored) {
    std::string options;
    if (given.refreshHz && given.refreshHz != stored.refreshHz) {
        options += fmt::format(" --refresh {}", *given.refreshHz);
    }
    if (given.profile && given.profile != stored.profile) {
        options += fmt::format(" --profile {}", profileName(*given.profile));
    }
    return options;
}

Session asAnalysed(const store::NewSession& incoming) {
    Session session = incoming.content.session;
    if (session.video && incoming.analysis) {
        session.video = std::make_shared<const Video>(
            Video{session.video->path, session.video->fingerprint, incoming.analysis->index});
    }
    return session;
}

/// An orange marker states where a load starts, as session.json would.
void addMarkedScene(Session& session, const VideoAnalysis& analysis, const Task& task) {
    if (session.capture || !session.annotations.scenes.empty()) {
        return;
    }
    const Video video{session.video->path, session.video->fingerprint, analysis.index};
    const std::optional<double> rate = session.annotations.captureHz;
    const vision::Recording recording{video.index, analysis.trace, session.annotations.areas,
                                      timeScaleOf(video.index, rate)};
    if (const std::optional<vision::Proposal> load = proposeMarkedLoad(video, recording, task)) {
        Scene scene = sceneBetween(video, load->start, load->end, plainSceneName(1), rate);
        scene.firstChangeFrame = load->firstChange;
        scene.status = SceneStatus::Proposed;
        scene.confidence = load->confidence;
        session.annotations.scenes.push_back(std::move(scene));
    }
}

/// Imports a batch, and keeps the account of it.
class Batch {
public:
    Batch(store::Library& library, const ImportOptions& options)
        : m_library(library),
          m_options(options),
          m_tables(tableOptions(options.format, [&library] { return &library; })) {
        m_tables.onUnknown = [this](importers::UnknownTable table) {
            if (std::ranges::none_of(m_report.unknownTables, [&](const auto& known) {
                    return importers::isSameHeader(known.header, table.header);
                })) {
                m_report.unknownTables.push_back(std::move(table));
            }
        };
    }

    void discover(const fs::path& path, const Task& task) {
        const auto isLibrary = [this](const fs::path& file) { return m_library.owns(file); };
        try {
            if (isLibrary(path)) {
                throw Error({.cause = "This is the library itself.",
                             .remedy = "Import a capture, a video or a folder of them."});
            }
            const importers::Discovery found = importers::discover(
                path, media::isVideo, task, isLibrary, store::Bundle::recognises, &m_tables);
            m_unpacked.push_back(found.unpacked);
            m_bundles.insert(m_bundles.end(), found.bundles.begin(), found.bundles.end());
            m_sources.insert(m_sources.end(), found.sources.begin(), found.sources.end());
            m_report.skipped.insert(m_report.skipped.end(), found.skipped.begin(),
                                    found.skipped.end());
        } catch (const Error& failure) {
            refuse(path, failure);
        }
    }

    ImportReport importAll(const Task& task) {
        std::vector<Effort> efforts;
        double total = 0;
        for (const importers::Source& source : m_sources) {
            total += efforts.emplace_back(effortOf(source, m_options)).total();
        }
        for (const fs::path& bundle : m_bundles) {
            total += effortOfBundle(bundle);
        }
        double done = 0;
        // Bundles first: a capture that one of them holds too then arrives with all its labels.
        for (const fs::path& bundle : m_bundles) {
            const double effort = effortOfBundle(bundle);
            importBundle(bundle, task.part(done / total, (done + effort) / total));
            done += effort;
        }
        for (std::size_t i = 0; i < m_sources.size(); ++i) {
            const Task step = task.part(done / total, (done + efforts[i].total()) / total);
            step.report(0);
            importOne(m_sources[i], efforts[i].reading / efforts[i].total(), step);
            done += efforts[i].total();
        }
        for (const auto& unpacked : m_unpacked) {
            for (auto* problems : {&m_report.refused, &m_report.warnings}) {
                for (Problem& problem : *problems) {
                    problem = unpacked->shown(problem);
                }
            }
        }
        return std::move(m_report);
    }

private:
    void importBundle(const fs::path& file, const Task& task) {
        try {
            const std::shared_ptr<store::Bundle> bundle = openBundle(file, task.part(0, 0.5));
            const std::vector<SessionSummary> all = bundle->sessions().list();
            keepCheckToShow(m_library, bundle->cover());
            const auto count = static_cast<double>(all.size());
            double done = 0;
            for (const SessionSummary& summary : all) {
                const Task step = task.part(0.5, 1).part(done / count, (done + 1) / count);
                ++done;
                relabel(bundle->sessions(), summary.id);
                m_report.sessions.push_back(
                    takeSession(m_library, *bundle, summary.id, m_report.warnings, step));
                if (m_options.onStored) {
                    m_options.onStored(m_report.sessions.back());
                }
            }
        } catch (const Error& failure) {
            refuse(file, failure);
        }
    }

    /// The given tags are added to a bundled session's own, which a person chose.
    void relabel(store::Library& sessions, SessionId id) const {
        if (m_options.labels == Labels{} ||
            m_library.find(sessions.records({&id, 1}).front().fingerprint)) {
            return;
        }
        const auto change = [&](Annotations& annotations) {
            Labels given = m_options.labels;
            given.tags.insert(given.tags.end(), annotations.labels.tags.begin(),
                              annotations.labels.tags.end());
            overrideLabels(annotations.labels, given);
        };
        sessions.revise(id, change, summariserOf(sessions.load(id)));
    }

    void importOne(const importers::Source& source, double readingShare, const Task& task) {
        try {
            const double read = 0.6 * readingShare;
            const double analysed = read + 1 - readingShare;
            for (SessionContent& run : readSource(source, m_options.format, task.part(0, read))) {
                store::NewSession session{.content = std::move(run)};
                session.fingerprint = contentFingerprint(session.content, task);
                if (!m_library.find(session.fingerprint) && m_options.analyseVideos) {
                    analyse(session, task.part(read, analysed));
                }
                const KeptVideo kept(m_library, session, *source.unpacked,
                                     task.part(analysed, analysed));
                m_report.sessions.push_back(store(session, task.part(analysed, 1)));
                noteMapping(session.content.session.origin, m_report.mapped);
                if (source.mapping && !source.mapping->header.empty()) {
                    rememberMapping(m_library, *source.mapping);
                }
                if (m_options.onStored) {
                    m_options.onStored(m_report.sessions.back());
                }
            }
        } catch (const Error& failure) {
            refuse(source.path, failure);
        }
    }

    static void analyse(store::NewSession& incoming, const Task& task) {
        Session& session = incoming.content.session;
        if (!session.video) {
            return;
        }
        try {
            VideoAnalysis analysis = analyseVideo(
                session.video->path,
                {.dedup = session.view.dedup, .thumbnails = true, .trace = true}, task);
            requireVideoFile(*session.video); // It may still have been being written.
            addMarkedScene(session, analysis, task.part(1, 1));
            incoming.analysis = std::move(analysis);
        } catch (const Error& failure) {
            giveUpVideo(session, failure);
            incoming.fingerprint = contentFingerprint(incoming.content, task);
        }
    }

    store::Added store(store::NewSession& incoming, const Task& task) {
        Session& session = incoming.content.session;
        if (const std::optional<SessionId> known = m_library.find(incoming.fingerprint)) {
            const std::vector<Fact> facts = m_library.records({&*known, 1}).front().origin.facts;
            if (std::ranges::count(facts, store::excerptFact, &Fact::name) > 0) {
                m_library.add(incoming, task); // It gains the other screenshots.
                warn(session, {fmt::format("Session {} was an excerpt, and is now whole.",
                                           static_cast<long long>(*known))});
            }
            meetAgain(m_library.reload({.id = *known}), session);
            return {.id = *known, .isNew = false};
        }
        overrideLabels(session.annotations.labels, m_options.labels);
        incoming.figures = figuresOf(asAnalysed(incoming));
        const store::Added added = m_library.add(incoming, task);
        warn(session, session.origin.warnings);
        if (session.video) {
            warn(session,
                 (incoming.analysis ? incoming.analysis->index : session.video->index).warnings);
        }
        return added;
    }

    void meetAgain(const Session& stored, const Session& incoming) {
        const auto id = static_cast<long long>(stored.id);
        if (stored.video && incoming.video && videoFileProblem(*stored.video)) {
            m_library.setVideoPath(stored.id, incoming.video->path);
            warn(incoming, {fmt::format("The video of session {} is no longer at {}, so the "
                                        "session was relinked to this copy.",
                                        id, stored.video->path.string())});
        }
        const std::string options =
            optionsToAdopt(incoming.annotations.choices, stored.annotations.choices);
        if (!options.empty()) {
            m_report.warnings.push_back(
                {.file = incoming.origin.path,
                 .cause = fmt::format("Session {} keeps its refresh rate and profile, though "
                                      "session.json gives others.",
                                      id),
                 .remedy = fmt::format("To use those, run \"framelens edit {}{}\".", id, options)});
        }
    }

    void warn(const Session& session, const std::vector<std::string>& warnings) {
        for (const std::string& warning : warnings) {
            m_report.warnings.push_back({.file = session.origin.path, .cause = warning});
        }
    }

    /// In a batch, every refusal has to say which source it is about.
    void refuse(const fs::path& source, const Error& failure) {
        Problem problem = failure.problem();
        if (problem.file.empty()) {
            problem.file = source;
        } else if (problem.file == m_library.file() && problem.file != source) {
            problem.cause = source.filename().string() + " was not stored. " + problem.cause;
        }
        m_report.refused.push_back(std::move(problem));
    }

    store::Library& m_library;
    const ImportOptions& m_options;
    importers::TableOptions m_tables;
    std::vector<std::shared_ptr<const importers::Unpacked>> m_unpacked;
    std::vector<importers::Source> m_sources;
    std::vector<fs::path> m_bundles;
    ImportReport m_report;
};

} // namespace

ImportReport importPaths(store::Library& library, std::span<const fs::path> paths,
                         const ImportOptions& options, const Task& task) {
    requireFormat(options.format);
    Batch batch(library, options);
    for (const fs::path& path : paths) {
        batch.discover(path, task.part(0, 0));
    }
    return batch.importAll(task);
}

} // namespace framelens::app
