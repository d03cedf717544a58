#pragma once

#include "framelens/app/review.h"
#include "framelens/app/sides.h"

#include <functional>

namespace framelens::report {

/// A session that is loaded and measured, as the window has it.
struct Reviewed : app::OpenSession {
    app::Review review;
    SessionRecord record; ///< For its loads.
};

/// Throws Error.
Reviewed reviewed(const app::Member& member, const Task& task);

/// Holds one session's frames at a time.
void forEachSession(const app::Side& side, const Task& task,
                    const std::function<void(const Reviewed&)>& visit);

} // namespace framelens::report
