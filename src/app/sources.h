#pragma once

#include "framelens/importers/column_mapping.h"
#include "framelens/store/library.h"

// The steps that reading a session and importing one have in common.
namespace framelens::app {

/// Throws Error if `format` is neither empty, an importer's id nor a mapping.
void requireFormat(const std::string& format);

/// The mapping that `format` is, if it is one, and those that `library` remembers. That is called
/// only for a table that nothing recognises, and may be empty or give null.
importers::TableOptions tableOptions(const std::string& format,
                                     std::function<const store::Library*()> library);

/// Reads the runs of a source, at least one, and indexes its video, which goes with the first.
std::vector<SessionContent> readSource(const importers::Source& source, const std::string& format,
                                       const Task& task);

/// Lets a session with a capture go on without its unreadable video, with a warning.
/// Throws `failure` for a video alone.
void giveUpVideo(Session& session, const Error& failure);

} // namespace framelens::app
