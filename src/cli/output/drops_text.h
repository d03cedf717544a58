#pragma once

#include "framelens/app/review.h"
#include "framelens/core/session.h"

#include <string>

namespace framelens::cli {

/// The worst drops of the reviewed range and all that have a review; empty without a frame log.
std::string dropsText(const Session& session, const app::Review& review);

} // namespace framelens::cli
