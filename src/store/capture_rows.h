#pragma once

#include "src/store/columns.h"

#include <memory>

namespace framelens::store {

Columns packCapture(const Capture& capture, const Task& task);

/// `columns` is what packCapture() made of the capture.
void insertCapture(Connection& db, SessionId id, const Capture& capture, const Columns& columns,
                   const Task& task);

/// Null for a video alone.
std::shared_ptr<const Capture> readCapture(Connection& db, SessionId id);

} // namespace framelens::store
