#pragma once

#include "framelens/importers/importers.h"

// The steps that reading a session and importing one have in common.
namespace framelens::app {

/// Throws Error if `format` is neither empty nor an importer's id.
void requireFormat(const std::string& format);

/// Reads the runs of a source, at least one, and indexes its video, which goes with the first.
std::vector<SessionContent> readSource(const importers::Source& source, const std::string& format,
                                       const Task& task);

/// Lets a session with a capture go on without its unreadable video, with a warning.
/// Throws `failure` for a video alone.
void giveUpVideo(Session& session, const Error& failure);

} // namespace framelens::app
