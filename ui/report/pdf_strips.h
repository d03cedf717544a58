#pragma once

#include "framelens/report/document.h"

#include <functional>
#include <memory>
#include <vector>

class QPainter;

namespace framelens::ui::pdf {

/// A page-wide piece that is never split between pages.
struct Strip {
    double height = 0;
    std::function<void(QPainter&)> paint; ///< With its top left at the origin. None for a space.
    bool keepsWithNext = false;
    std::shared_ptr<const Strip> header; ///< Goes above it, if it starts a page.
};

/// They refer to `part`, which must outlive them.
std::vector<Strip> stripsOf(const report::Part& part);

} // namespace framelens::ui::pdf
