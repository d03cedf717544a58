#pragma once

#include "framelens/core/annotations.h"

#include <string>
#include <vector>

namespace framelens::app {

/// Adds what a bundle says about a session to what the library says. Where they disagree the
/// library's word stands, and no run comes to count twice. Merging again changes nothing.
/// Returns remarks on each disagreement and on what changes figures, to follow "Session 7 ".
std::vector<std::string> mergeAnnotations(Annotations& ours, const Annotations& theirs);

} // namespace framelens::app
