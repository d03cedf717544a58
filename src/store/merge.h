#pragma once

#include "framelens/core/annotations.h"

namespace framelens::store {

/// Makes to `stored` the changes that lead from `before` to `after`: field by field, and in lists
/// item by item. A proposal never displaces a scene that a person decided on meanwhile.
/// Throws Error if `after` has two scenes of one name.
Annotations mergeEdit(Annotations stored, Annotations before, Annotations after);

} // namespace framelens::store
