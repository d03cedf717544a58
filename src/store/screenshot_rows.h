#pragma once

#include "src/store/connection.h"

#include <vector>

namespace framelens::store {

/// Copies the files in, one at a time. Throws Error if one cannot be read.
void insertScreenshots(Connection& db, SessionId id, const SessionContent& content,
                       const Task& task);

std::vector<Nanos> readScreenshotTimes(Connection& db, SessionId id);

/// Throws Error if there is no such screenshot.
Bytes readScreenshot(Connection& db, SessionId id, std::size_t index);

/// Adds a folding, or replaces the one with the same settings.
void writeScreenshotFolding(Connection& db, SessionId id, const Folding& folding);
std::optional<Folding> readScreenshotFolding(Connection& db, SessionId id,
                                             const DedupSettings& settings);

} // namespace framelens::store
