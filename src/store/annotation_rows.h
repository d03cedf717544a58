#pragma once

#include "src/store/connection.h"

namespace framelens::store {

/// Replaces all of a session's annotations.
void writeAnnotations(Connection& db, SessionId id, Annotations annotations);
Annotations readAnnotations(Connection& db, SessionId id);

void writeView(Connection& db, SessionId id, const ViewState& view);
ViewState readView(Connection& db, SessionId id);

} // namespace framelens::store
