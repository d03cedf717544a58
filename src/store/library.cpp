#include "framelens/store/library.h"

#include "framelens/core/error.h"
#include "framelens/store/bundle.h"
#include "src/store/activity_rows.h"
#include "src/store/annotation_rows.h"
#include "src/store/bundle_file.h"
#include "src/store/capture_rows.h"
#include "src/store/damage.h"
#include "src/store/database.h"
#include "src/store/excerpt_rows.h"
#include "src/store/figure_rows.h"
#include "src/store/load_rows.h"
#include "src/store/merge.h"
#include "src/store/packed_session.h"
#include "src/store/renumbering.h"
#include "src/store/screenshot_rows.h"
#include "src/store/session_rows.h"
#include "src/store/video_rows.h"

#include <limits>

namespace framelens::store {
namespace {

Video requireVideo(Connection& db, SessionId id) {
    const std::shared_ptr<const Video> video = readVideo(db, id);
    if (!video) {
        throw Error({.file = db.file(), .cause = "The session has no video."});
    }
    return *video;
}

} // namespace

class Library::Impl : public Database {
public:
    using Database::Database;

    /// What `work` returns, from a transaction that reads.
    template <typename Function>
    auto get(Function work) {
        std::invoke_result_t<Function, Connection&> result{};
        read([&](Connection& db) { result = work(db); });
        return result;
    }

    /// As get(), once the session is known to be there.
    template <typename Function>
    auto get(SessionId id, Function work) {
        return get([&](Connection& db) {
            requireSession(db, id);
            return work(db);
        });
    }

    void change(SessionId id, const Work& work) {
        write([&](Connection& db) {
            requireSession(db, id);
            work(db);
        });
    }

    /// As change(), for what can be worked out again.
    void keep(SessionId id, const Work& work) {
        writeDerived([&](Connection& db) {
            requireSession(db, id);
            work(db);
        });
    }

    /// Replaces a session's annotations by what `next` makes of them, and returns that.
    Annotations annotate(SessionId id, const std::function<Annotations(const Annotations&)>& next,
                         const Summariser& summarise) {
        Annotations result;
        change(id, [&](Connection& db) {
            const Annotations stored = readAnnotations(db, id);
            result = next(stored);
            if (result == stored) {
                return;
            }
            writeAnnotations(db, id, result);
            updateFigures(db, id, stored, result, summarise);
            noteChange(db);
        });
        return result;
    }
};

Database& Bundle::databaseOf(const Library& library) {
    return *library.m_impl;
}

bool Library::recognises(const std::filesystem::path& file) {
    return kindOf(file) == FileKind::Library;
}

Library::Library(const std::filesystem::path& file) : m_impl(std::make_unique<Impl>(file)) {}

Library::~Library() = default;

const std::filesystem::path& Library::file() const {
    return m_impl->file();
}

const std::optional<Problem>& Library::whyReadOnly() const {
    return m_impl->whyReadOnly();
}

Added Library::add(const NewSession& session, const Task& task) {
    const PackedSession packed(session, task.part(0, 0.5));
    Added added;
    m_impl->write(
        [&](Connection& db) {
            if (const std::optional<SessionId> known = findSession(db, session.fingerprint)) {
                added = {.id = *known, .isNew = false};
                completeExcerpt(db, *known, session.content, task.part(0.5, 1));
                return;
            }
            added.id = packed.insert(db, task.part(0.5, 1));
            noteChange(db);
            task.report(1); // The last chance to cancel.
        },
        task);
    return added;
}

std::optional<SessionId> Library::find(const std::string& fingerprint) const {
    return m_impl->get([&](Connection& db) { return findSession(db, fingerprint); });
}

void Library::remove(SessionId id) {
    m_impl->change(id, [&](Connection& db) {
        db.run("DELETE FROM sessions WHERE id = ?", {id});
        noteChange(db);
    });
    m_impl->shrink();
}

std::vector<SessionSummary> Library::list() const {
    return m_impl->get([](Connection& db) {
        return readSummaries(db, {}, SessionId{std::numeric_limits<std::int64_t>::max()});
    });
}

SessionSummary Library::summary(SessionId id) const {
    return m_impl->get(id, [&](Connection& db) { return readSummaries(db, id, id).at(0); });
}

std::vector<SessionRecord> Library::records(std::span<const SessionId> ids) const {
    return m_impl->get([&](Connection& db) {
        std::vector<SessionRecord> records;
        records.reserve(ids.size());
        for (const SessionId id : ids) {
            requireSession(db, id);
            records.push_back(readRecord(db, id));
        }
        return records;
    });
}

Session Library::load(SessionId id) const {
    return m_impl->get(id, [&](Connection& db) {
        Session session{.id = id};
        session.origin = readOrigin(db, id);
        session.capture = readCapture(db, id);
        session.activity = readActivity(db, id);
        session.video = readVideo(db, id);
        session.screenshotTimes = readScreenshotTimes(db, id);
        requireIntact(session.capture || session.video || !session.screenshotTimes.empty() ||
                          !session.origin.reported.empty(),
                      "a session has neither frames nor a video");
        session.annotations = readAnnotations(db, id);
        session.view = readView(db, id);
        return session;
    });
}

Session Library::reload(Session session) const {
    return m_impl->get(session.id, [&](Connection& db) {
        session.video = readVideo(db, session.id);
        session.screenshotTimes = readScreenshotTimes(db, session.id);
        session.annotations = readAnnotations(db, session.id);
        return session;
    });
}

Bytes Library::screenshot(SessionId id, std::size_t index) const {
    return m_impl->get(id, [&](Connection& db) { return readScreenshot(db, id, index); });
}

Annotations Library::edit(SessionId id, const Annotations& before, const Annotations& after,
                          const Summariser& summarise) {
    return m_impl->annotate(
        id, [&](const Annotations& stored) { return mergeEdit(stored, before, after); }, summarise);
}

Annotations Library::revise(SessionId id, const std::function<void(Annotations&)>& change,
                            const Summariser& summarise) {
    const auto revised = [&](const Annotations& stored) {
        Annotations after = stored;
        change(after);
        return mergeEdit(stored, stored, after);
    };
    return m_impl->annotate(id, revised, summarise);
}

std::vector<SessionId> Library::outdatedSummaries() const {
    return m_impl->get(readOutdatedSummaries);
}

void Library::resummarise(SessionId id, const Summariser& summarise) {
    m_impl->keep(id, [&](Connection& db) {
        writeFigures(db, id, summarise(readAnnotations(db, id)));
        noteChange(db);
    });
}

void Library::saveView(SessionId id, const ViewState& view) {
    m_impl->keep(id, [&](Connection& db) { writeView(db, id, view); });
}

void Library::saveAnalysis(SessionId id, const VideoAnalysis& analysis) {
    const Columns index = packIndex(analysis.index);
    const Columns folding = packFolding(analysis.folding);
    const Bytes trace = packTrace(analysis.trace);
    m_impl->keep(id, [&](Connection& db) {
        Video video = requireVideo(db, id);
        if (video.index != analysis.index) {
            followNewIndex(db, id, video.index, analysis.index);
            video.index = analysis.index;
            writeVideo(db, id, video, index);
            noteChange(db);
        }
        writeFolding(db, id, analysis.folding, folding);
        writeThumbnails(db, id, analysis.thumbnails);
        writeTrace(db, id, trace);
    });
}

std::optional<Folding> Library::folding(SessionId id, const DedupSettings& settings) const {
    return m_impl->get(id, [&](Connection& db) { return readFolding(db, id, settings); });
}

std::optional<Folding> Library::screenshotFolding(SessionId id,
                                                  const DedupSettings& settings) const {
    return m_impl->get(id, [&](Connection& db) { return readScreenshotFolding(db, id, settings); });
}

void Library::saveScreenshotFolding(SessionId id, const Folding& folding) {
    m_impl->keep(id, [&](Connection& db) { writeScreenshotFolding(db, id, folding); });
}

std::vector<SceneLoad> Library::loads(SessionId id) const {
    return m_impl->get(id, [&](Connection& db) { return readLoads(db, id); });
}

void Library::saveLoads(SessionId id, std::span<const SceneLoad> loads) {
    m_impl->keep(id, [&](Connection& db) {
        for (const SceneLoad& load : loads) {
            writeLoad(db, id, load);
        }
        eraseLoadsWithoutScene(db, id);
    });
}

Bytes Library::trace(SessionId id) const {
    return m_impl->get(id, [&](Connection& db) { return readTrace(db, id); });
}

void Library::saveThumbnails(SessionId id, std::span<const Thumbnail> thumbnails) {
    m_impl->keep(id, [&](Connection& db) { writeThumbnails(db, id, thumbnails); });
}

std::optional<Bytes> Library::thumbnail(SessionId id, FrameNumber frame) const {
    return m_impl->get(id, [&](Connection& db) { return readThumbnail(db, id, frame); });
}

void Library::setVideoPath(SessionId id, const std::filesystem::path& path) {
    m_impl->change(id, [&](Connection& db) {
        if (requireVideo(db, id).path != path) {
            db.run("UPDATE videos SET path = ? WHERE session_id = ?", {path.string(), id});
            noteChange(db);
        }
    });
}

std::string Library::setting(const std::string& key) const {
    return m_impl->get([&](Connection& db) {
        return db.value<std::string>("SELECT value FROM settings WHERE key = ?", {key})
            .value_or("");
    });
}

void Library::reviseSettings(const std::function<void(Settings&)>& change) {
    m_impl->write([&](Connection& db) {
        Settings settings;
        Query rows = db.query("SELECT key, value FROM settings");
        for (std::string key, value; rows.next(key, value);) {
            settings[key] = value;
        }
        change(settings);
        db.run("DELETE FROM settings");
        for (const auto& [key, value] : settings) {
            db.run("INSERT INTO settings (key, value) VALUES (?, ?)", {key, value});
        }
    });
}

std::int64_t Library::revision() const {
    return m_impl->get([](Connection& db) {
        return db.value<std::int64_t>("SELECT revision FROM library").value_or(0);
    });
}

bool Library::owns(const std::filesystem::path& path) const {
    std::error_code ignored;
    const std::string own = std::filesystem::weakly_canonical(file(), ignored).string();
    return std::ranges::any_of(std::array{"", "-wal", "-shm"}, [&](const char* suffix) {
        return std::filesystem::equivalent(path, own + suffix, ignored);
    });
}

} // namespace framelens::store
