#include "framelens/store/bundle.h"

#include "framelens/core/draft_file.h"
#include "framelens/core/scratch_folder.h"
#include "src/store/bundle_checks.h"
#include "src/store/bundle_file.h"
#include "src/store/damage.h"
#include "src/store/database.h"
#include "src/store/excerpt_rows.h"
#include "src/store/load_rows.h"
#include "src/store/migrations.h"
#include "src/store/renumbering.h"
#include "src/store/session_copier.h"
#include "src/store/session_rows.h"
#include "src/store/video_rows.h"

#include <SQLiteCpp/Exception.h>

#include <fstream>
#include <set>

namespace framelens::store {
namespace {

namespace fs = std::filesystem;

Problem cannotUnpack(const fs::path& bundle) {
    return {.file = bundle,
            .cause = "The bundle cannot be unpacked into the folder for temporary files.",
            .remedy = "Free some space there, or name another folder with TMPDIR."};
}

/// Runs `work` on a connection that can only read the bundle, and words its failures.
void readBundle(const fs::path& file, const Database::Work& work) {
    try {
        std::error_code ignored;
        Connection db(fs::absolute(file, ignored), Connection::Access::Read);
        const Transaction reading(db, Transaction::Kind::Read);
        work(db);
    } catch (const SQLite::Exception& failure) {
        throw Error(isDiskFailure(failure) ? cannotUnpack(file)
                                           : damagedBundle(file, failure.what()));
    } catch (const Damage& damage) {
        throw Error(damagedBundle(file, damage.what()));
    }
}

/// Makes a library of the bundle's own format, and brings it up to date. The tables are ours, so
/// nothing but their rows comes from the bundle.
void unpack(Connection& bundle, int version, const fs::path& library, const Task& task) {
    Connection db(library);
    db.runScript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    Transaction writing(db, Transaction::Kind::Write);
    createSchema(db, libraryApplicationId, version);
    requirePlainRows(bundle, db);
    const SessionCopier copier(db);
    Query sessions = bundle.query("SELECT id FROM sessions ORDER BY id");
    for (SessionId id{}; sessions.next(id);) {
        copier.copy(bundle, id, db, task);
    }
    upgradeSchema(db, version);
    writing.commit();
    db.runScript("PRAGMA journal_mode = WAL");
}

/// True if the index was another.
bool adoptIndex(Connection& db, SessionId id, Video video, const VideoIndex& index) {
    if (video.index == index) {
        return false;
    }
    followNewIndex(db, id, video.index, index);
    video.index = index;
    writeVideo(db, id, video, packIndex(index));
    // Without a frame log, its figures are the video's.
    db.run("UPDATE sessions SET metrics_version = 0 "
           "WHERE id = ? AND id NOT IN (SELECT session_id FROM captures)",
           {id});
    return true;
}

/// An index that decoding has verified wins over one that was only read from the packets.
void shareAnalyses(Connection& from, SessionId source, Connection& to, SessionId target) {
    const std::shared_ptr<const Video> theirs = readVideo(from, source);
    const std::shared_ptr<const Video> ours = readVideo(to, target);
    if (!theirs || !ours) {
        return;
    }
    const VideoIndex& index =
        theirs->index.verified && !ours->index.verified ? theirs->index : ours->index;
    adoptIndex(from, source, *theirs, index);
    if (adoptIndex(to, target, *ours, index)) {
        noteChange(to);
    }
    copyMissingAnalyses(from, source, to, target);
}

} // namespace

struct Bundle::Contents {
    explicit Contents(const fs::path& bundle) : file(bundle), folder(bundle) {}

    fs::path file;
    ScratchFolder folder;
    std::set<std::string> videos; ///< Their fingerprints.
    std::string cover;
    std::unique_ptr<Library> sessions;
};

bool Bundle::recognises(const fs::path& file) {
    return kindOf(file) == FileKind::Bundle;
}

Bundle::Bundle(const fs::path& file, const Task& task) {
    const int version = checkSeal(file, task.part(0, 0.5));
    m_contents = std::make_unique<Contents>(file);
    const fs::path library = m_contents->folder.path() / "sessions.framelens";
    readBundle(file, [&](Connection& db) {
        unpack(db, version, library, task);
        Query videos = db.query("SELECT DISTINCT fingerprint FROM video_files");
        for (std::string fingerprint; videos.next(fingerprint);) {
            m_contents->videos.insert(fingerprint);
        }
        if (db.value<int>("SELECT count(*) FROM sqlite_master WHERE name = 'cover'") > 0) {
            m_contents->cover = db.value<std::string>("SELECT text FROM cover").value_or("");
        }
    });
    m_contents->sessions = std::make_unique<Library>(library);
}

Bundle::~Bundle() = default;

const fs::path& Bundle::file() const {
    return m_contents->file;
}

const std::string& Bundle::cover() const {
    return m_contents->cover;
}

Library& Bundle::sessions() {
    return *m_contents->sessions;
}

bool Bundle::holds(const Video& video) const {
    return m_contents->videos.contains(video.fingerprint);
}

void Bundle::extract(const Video& video, const fs::path& file, const Task& task) const {
    DraftFile::removeAbandoned(file.parent_path());
    DraftFile draft(file);
    std::ofstream out(draft.path(), std::ios::binary);
    readBundle(m_contents->file, [&](Connection& db) {
        Query pieces = db.query("SELECT data FROM video_files WHERE fingerprint = ? "
                                "ORDER BY position",
                                {video.fingerprint});
        for (Bytes piece; out && pieces.next(piece);) {
            task.checkpoint();
            out.write(reinterpret_cast<const char*>(piece.data()), std::ssize(piece));
        }
        requireIntact(out.tellp() != 0, "a video has gone from it");
    });
    out.close();
    if (!out) {
        throw Error(cannotWrite(file, "the disk took only part of it"));
    }
    draft.commit();
}

Added Bundle::addTo(Library& library, SessionId id, const Task& task) {
    Added added;
    databaseOf(sessions()).write([&](Connection& from) {
        requireSession(from, id);
        const std::string fingerprint =
            from.value<std::string>("SELECT fingerprint FROM sessions WHERE id = ?", {id})
                .value_or("");
        const SessionCopier copier(from);
        databaseOf(library).write(
            [&](Connection& to) {
                if (const std::optional<SessionId> known = findSession(to, fingerprint)) {
                    added = {.id = *known, .isNew = false};
                    shareAnalyses(from, id, to, *known);
                    shareExcerpt(from, id, to, *known, task);
                    copyMissingLoads(from, id, to, *known);
                    return;
                }
                added.id = copier.copy(from, id, to, task);
                noteChange(to);
                task.report(1); // The last chance to cancel.
            },
            task);
    });
    return added;
}

} // namespace framelens::store
