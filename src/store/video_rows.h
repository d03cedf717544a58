#pragma once

#include "src/store/columns.h"

#include <memory>
#include <span>

namespace framelens::store {

Columns packIndex(const VideoIndex& index);
Columns packFolding(const Folding& folding);

/// Adds or replaces a session's video. `columns` is what packIndex() made of its index.
void writeVideo(Connection& db, SessionId id, const Video& video, const Columns& columns);

/// Null without one.
std::shared_ptr<const Video> readVideo(Connection& db, SessionId id);

/// Adds a folding, or replaces the one with the same settings.
void writeFolding(Connection& db, SessionId id, const Folding& folding, const Columns& columns);
std::optional<Folding> readFolding(Connection& db, SessionId id, const DedupSettings& settings);

void writeThumbnails(Connection& db, SessionId id, std::span<const Thumbnail> thumbnails);
std::optional<Bytes> readThumbnail(Connection& db, SessionId id, FrameNumber frame);

/// An empty trace packs to nothing, and writing that leaves the stored one alone.
Bytes packTrace(const Bytes& trace);
void writeTrace(Connection& db, SessionId id, const Bytes& packed);
Bytes readTrace(Connection& db, SessionId id);

/// Erases foldings, thumbnails and the trace.
void eraseAnalyses(Connection& db, SessionId id);

/// Gives `target` the trace, foldings and thumbnails of `source` that it lacks. Their videos must
/// have the same index.
void copyMissingAnalyses(Connection& from, SessionId source, Connection& to, SessionId target);

} // namespace framelens::store
