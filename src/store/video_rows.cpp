#include "src/store/video_rows.h"

#include "src/store/compression.h"
#include "src/store/damage.h"
#include "src/store/session_rows.h"

namespace framelens::store {
namespace {

constexpr const char* indexPrefix = "video/";
constexpr const char* foldingsPrefix = "folding/";
constexpr std::string_view videoSubject = "video";

std::string foldingPrefix(std::int64_t foldingId) {
    return foldingsPrefix + std::to_string(foldingId) + "/";
}

bool areFramesOf(const std::vector<FrameNumber>& frames, FrameNumber frameCount) {
    return std::ranges::all_of(
        frames, [frameCount](FrameNumber frame) { return frame >= 0 && frame < frameCount; });
}

Query findFolding(Connection& db, SessionId id, const DedupSettings& settings) {
    return db.query("SELECT id, frames FROM foldings "
                    "WHERE session_id = ? AND mode = ? AND threshold = ? AND full_size = ?",
                    {id, dedupModeName(settings.mode), settings.threshold, settings.fullSize});
}

} // namespace

Columns packIndex(const VideoIndex& index) {
    Columns columns;
    columns.put("times", index.times);
    columns.put("stamps", index.stamps);
    columns.put("keyframes", index.keyframes);
    if (index.changes) {
        columns.put("new_pictures", index.changes->newPictures);
    }
    return columns;
}

Columns packFolding(const Folding& folding) {
    Columns columns;
    columns.put("block_starts", folding.blockStarts);
    return columns;
}

void writeVideo(Connection& db, SessionId id, const Video& video, const Columns& columns) {
    const VideoIndex& index = video.index;
    std::optional<double> tolerance;
    std::optional<double> doubtful;
    if (index.changes) {
        tolerance = index.changes->tolerance;
        doubtful = index.changes->doubtfulShare;
    }
    db.run("REPLACE INTO videos (session_id, path, fingerprint, codec, width, height, "
           "quarter_turns, frames, verified, capture_hz, noise_levels, doubtful) "
           "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
           {id, video.path.string(), video.fingerprint, index.codec, index.size.width,
            index.size.height, index.quarterTurns, index.frameCount(), index.verified,
            index.captureHz, tolerance, doubtful});
    db.run("UPDATE sessions SET length_ns = ? "
           "WHERE id = ? AND id NOT IN (SELECT session_id FROM captures)",
           {index.times.back(), id});
    writeWarnings(db, id, videoSubject, index.warnings);
    Columns::erase(db, id, indexPrefix);
    columns.write(db, id, indexPrefix);
}

std::shared_ptr<const Video> readVideo(Connection& db, SessionId id) {
    auto video = std::make_shared<Video>();
    VideoIndex& index = video->index;
    FrameNumber frames = 0;
    std::optional<double> tolerance;
    std::optional<double> doubtful;
    if (!db.query(
               "SELECT path, fingerprint, codec, width, height, quarter_turns, frames, verified, "
               "capture_hz, noise_levels, doubtful FROM videos WHERE session_id = ?",
               {id})
             .next(video->path, video->fingerprint, index.codec, index.size.width,
                   index.size.height, index.quarterTurns, frames, index.verified, index.captureHz,
                   tolerance, doubtful)) {
        return nullptr;
    }
    const Columns columns = Columns::read(db, id, indexPrefix);
    index.times = columns.get<Nanos>("times");
    index.stamps = columns.get<std::int64_t>("stamps");
    index.keyframes = columns.get<FrameNumber>("keyframes");
    index.warnings = readWarnings(db, id, videoSubject);
    requireIntact(frames > 0 && index.frameCount() == frames &&
                      index.stamps.size() == index.times.size() &&
                      areFramesOf(index.keyframes, frames),
                  "a video's index does not match its frame count");
    if (tolerance) {
        index.changes = {columns.get<FrameNumber>("new_pictures"), *tolerance,
                         doubtful.value_or(0)};
        const std::vector<FrameNumber>& pictures = index.changes->newPictures;
        requireIntact(!pictures.empty() && areFramesOf(pictures, frames) &&
                          std::ranges::is_sorted(pictures),
                      "a video's changes do not match its frame count");
    }
    return video;
}

void writeFolding(Connection& db, SessionId id, const Folding& folding, const Columns& columns) {
    const DedupSettings& settings = folding.settings;
    if (std::int64_t oldId = 0; findFolding(db, id, settings).next(oldId)) {
        db.run("DELETE FROM foldings WHERE session_id = ? AND id = ?", {id, oldId});
        Columns::erase(db, id, foldingPrefix(oldId));
    }
    const std::int64_t foldingId =
        db.value<std::int64_t>("SELECT max(id) FROM foldings WHERE session_id = ?", {id})
            .value_or(0) +
        1;
    db.run("INSERT INTO foldings (session_id, id, mode, threshold, full_size, frames) "
           "VALUES (?, ?, ?, ?, ?, ?)",
           {id, foldingId, dedupModeName(settings.mode), settings.threshold, settings.fullSize,
            folding.frameCount});
    columns.write(db, id, foldingPrefix(foldingId));
}

std::optional<Folding> readFolding(Connection& db, SessionId id, const DedupSettings& settings) {
    Folding folding{.settings = settings};
    std::int64_t foldingId = 0;
    if (!findFolding(db, id, settings).next(foldingId, folding.frameCount)) {
        return std::nullopt;
    }
    folding.blockStarts =
        Columns::read(db, id, foldingPrefix(foldingId)).get<FrameNumber>("block_starts");
    requireIntact(areFramesOf(folding.blockStarts, folding.frameCount),
                  "a dedup result does not match its frame count");
    return folding;
}

void writeThumbnails(Connection& db, SessionId id, std::span<const Thumbnail> thumbnails) {
    for (const Thumbnail& thumbnail : thumbnails) {
        db.run("REPLACE INTO thumbnails (session_id, frame, jpeg) VALUES (?, ?, ?)",
               {id, thumbnail.frame, thumbnail.jpeg});
    }
}

std::optional<Bytes> readThumbnail(Connection& db, SessionId id, FrameNumber frame) {
    return db.value<Bytes>("SELECT jpeg FROM thumbnails WHERE session_id = ? AND frame = ?",
                           {id, frame});
}

Bytes packTrace(const Bytes& trace) {
    return trace.empty() ? Bytes{} : compress(trace);
}

void writeTrace(Connection& db, SessionId id, const Bytes& packed) {
    if (!packed.empty()) {
        db.run("REPLACE INTO traces (session_id, data) VALUES (?, ?)", {id, packed});
    }
}

Bytes readTrace(Connection& db, SessionId id) {
    constexpr std::size_t largest = std::size_t{2} << 30;
    const auto packed = db.value<Bytes>("SELECT data FROM traces WHERE session_id = ?", {id});
    return packed ? decompress(*packed, largest) : Bytes{};
}

void copyMissingAnalyses(Connection& from, SessionId source, Connection& to, SessionId target) {
    to.insertRows("INSERT OR IGNORE INTO traces (session_id, data) VALUES (?, ?)", target,
                  from.query("SELECT session_id, data FROM traces WHERE session_id = ?", {source}));
    to.insertRows("INSERT OR IGNORE INTO thumbnails (session_id, frame, jpeg) VALUES (?, ?, ?)",
                  target,
                  from.query("SELECT session_id, frame, jpeg FROM thumbnails WHERE session_id = ?",
                             {source}));
    Query kinds = from.query("SELECT mode, threshold, full_size FROM foldings WHERE session_id = ?",
                             {source});
    for (DedupSettings settings;
         kinds.next(settings.mode, settings.threshold, settings.fullSize);) {
        const std::optional<Folding> folding = readFolding(from, source, settings);
        if (folding && !findFolding(to, target, settings).next()) {
            writeFolding(to, target, *folding, packFolding(*folding));
        }
    }
}

void eraseAnalyses(Connection& db, SessionId id) {
    db.run("DELETE FROM traces WHERE session_id = ?", {id});
    db.run("DELETE FROM foldings WHERE session_id = ?", {id});
    Columns::erase(db, id, foldingsPrefix);
    db.run("DELETE FROM thumbnails WHERE session_id = ?", {id});
}

} // namespace framelens::store
