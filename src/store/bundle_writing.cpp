#include "framelens/core/draft_file.h"
#include "framelens/store/bundle.h"
#include "src/store/annotation_rows.h"
#include "src/store/bundle_file.h"
#include "src/store/database.h"
#include "src/store/excerpt_rows.h"
#include "src/store/migrations.h"
#include "src/store/session_copier.h"
#include "src/store/session_rows.h"

#include <SQLiteCpp/Exception.h>

#include <algorithm>
#include <fstream>

namespace framelens::store {
namespace {

namespace fs = std::filesystem;

constexpr const char* videoTable = R"(CREATE TABLE video_files (
    -- The files of `videos`, in pieces. Only a bundle has this table.
    fingerprint TEXT NOT NULL,
    position    INTEGER NOT NULL,
    data        BLOB NOT NULL,
    PRIMARY KEY (fingerprint, position)
))";

constexpr const char* coverTable = R"(CREATE TABLE cover (
    -- One row about the sessions as a whole. Only the bundle of a check has this table.
    text TEXT NOT NULL
))";

void requireReplaceable(const Library& library, const fs::path& file) {
    if (library.owns(file) || kindOf(file) == FileKind::Library ||
        kindOf(file) == FileKind::OtherDatabase) {
        throw Error(
            {.file = file,
             .cause = "This is a library or another database, and no bundle may replace it.",
             .remedy = "Give the bundle another name."});
    }
}

void packVideo(Connection& db, const Video& video, const Task& task) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(video.path, error);
    std::ifstream in(video.path, std::ios::binary);
    Bytes piece(std::size_t{4} << 20U);
    std::int64_t position = 0;
    for (std::uintmax_t done = 0; done < size; done += piece.size()) {
        task.report(static_cast<double>(done) / static_cast<double>(size));
        piece.resize(std::min<std::uintmax_t>(piece.size(), size - done));
        if (error || !in.read(reinterpret_cast<char*>(piece.data()), std::ssize(piece))) {
            throw Error({.file = video.path,
                         .cause = "The video cannot be read to its end.",
                         .remedy = "Check the file, or export without videos."});
        }
        db.run("INSERT INTO video_files (fingerprint, position, data) VALUES (?, ?, ?)",
               {video.fingerprint, position++, piece});
    }
}

Task step(const Task& task, std::size_t index, std::size_t count) {
    return task.part(static_cast<double>(index) / static_cast<double>(count),
                     static_cast<double>(index + 1) / static_cast<double>(count));
}

/// Copies the sessions from a library into a bundle.
using Copying = std::function<void(Connection& from, Connection& to, const Task&)>;

void fill(const fs::path& draft, Connection& library, const Copying& copy,
          std::span<const Video> videos, const Task& task) {
    try {
        Connection db(draft);
        db.runScript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
        Transaction writing(db, Transaction::Kind::Write);
        createSchema(db, bundleApplicationId, formatVersion());
        db.runScript(videoTable);
        const std::size_t steps = 1 + videos.size();
        copy(library, db, step(task, 0, steps));
        for (std::size_t i = 0; i < videos.size(); ++i) {
            packVideo(db, videos[i], step(task, 1 + i, steps));
        }
        writing.commit();
    } catch (const SQLite::Exception& failure) {
        if (isDiskFailure(failure)) {
            throw WriteFailure(failure.what());
        }
        throw;
    }
}

void writeFile(Database& library, const Copying& copy, std::span<const Video> videos,
               const fs::path& file, const Task& task) {
    try {
        DraftFile draft(file);
        DraftFile::removeAbandoned(draft.path().parent_path());
        library.read(
            [&](Connection& db) { fill(draft.path(), db, copy, videos, task.part(0, 0.8)); });
        appendSeal(draft.path(), task.part(0.8, 1));
        task.report(1); // The last chance to cancel.
        draft.commit();
    } catch (const WriteFailure& failure) {
        throw Error(cannotWrite(file, failure.what()));
    }
}

} // namespace

void Bundle::write(const Library& library, std::span<const SessionId> ids,
                   std::span<const Video> videos, const fs::path& file, const Task& task,
                   const std::string& cover) {
    requireReplaceable(library, file);
    const auto copy = [&](Connection& from, Connection& to, const Task& copying) {
        if (!cover.empty()) {
            to.runScript(coverTable);
            to.run("INSERT INTO cover (text) VALUES (?)", {cover});
        }
        const SessionCopier copier(to);
        for (std::size_t i = 0; i < ids.size(); ++i) {
            step(copying, i, ids.size()).report(0);
            requireSession(from, ids[i]);
            copier.copy(from, ids[i], to, copying);
        }
    };
    writeFile(databaseOf(library), copy, videos, file, task);
}

std::size_t Bundle::writeExcerpt(const Library& library, SessionId id, TimeRange range,
                                 const ViewState& view, std::span<const Video> videos,
                                 const fs::path& file, const Task& task) {
    requireReplaceable(library, file);
    std::size_t screenshots = 0;
    const auto copy = [&](Connection& from, Connection& to, const Task& copying) {
        requireSession(from, id);
        const SessionId copied = SessionCopier(to, "screenshots").copy(from, id, to, copying);
        screenshots = copyExcerpt(from, id, to, copied, range, copying);
        writeView(to, copied, view);
    };
    writeFile(databaseOf(library), copy, videos, file, task);
    return screenshots;
}

} // namespace framelens::store
