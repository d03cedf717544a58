#pragma once

#include "framelens/core/session.h"
#include "src/cli/command.h"

namespace framelens::cli {

/// --target-fps.
Parameters targetParameters();

/// Sets the target if one was given; "auto" takes it away. Throws Error.
void applyTarget(const Arguments& arguments, const Session& session, Choices& choices);

/// --drop, --verdict and --drop-note.
Parameters dropReviewParameters();

/// Reviews the drop that has the given rank under `annotations`. Throws Error.
void applyDropReview(const Arguments& arguments, Session session, Annotations& annotations);

} // namespace framelens::cli
