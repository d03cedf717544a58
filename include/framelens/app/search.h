#pragma once

#include "framelens/core/session.h"

#include <string_view>

namespace framelens::app {

/// Whether every word of `search` is part of one of the session's labels, tags or scene names, or
/// of its format. ASCII case is ignored, and an empty search matches every session. Neither
/// run numbers nor the names of plain proposals count.
bool matchesSearch(const SessionSummary& session, std::string_view search);

} // namespace framelens::app
