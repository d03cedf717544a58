#pragma once

#include "src/store/columns.h"

#include <memory>

namespace framelens::store {

Columns packActivity(const Activity& activity);

/// `columns` is what packActivity() made of it.
void insertActivity(Connection& db, SessionId id, const Activity& activity, const Columns& columns);

/// Null without any.
std::shared_ptr<const Activity> readActivity(Connection& db, SessionId id);

} // namespace framelens::store
