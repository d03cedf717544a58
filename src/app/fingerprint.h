#pragma once

#include "framelens/core/session.h"
#include "framelens/core/task.h"

#include <string>

namespace framelens::app {

/// A hash of what was recorded, not of how it was written down or named: a compressed, re-saved or
/// renamed copy has the same one. Throws Error if a screenshot cannot be read.
std::string contentFingerprint(const SessionContent& content, const Task& task);

} // namespace framelens::app
