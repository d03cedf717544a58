#pragma once

#include <algorithm>

namespace framelens::vision::scenes {

/// Cells of a glimpse, up to but without `right` and `bottom`.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    int area() const { return width() > 0 && height() > 0 ? width() * height() : 0; }

    Box grown(int cells) const {
        return {left - cells, top - cells, right + cells, bottom + cells};
    }

    Box joined(const Box& other) const {
        if (area() == 0) {
            return other;
        }
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    int sharedArea(const Box& other) const {
        return Box{std::max(left, other.left), std::max(top, other.top),
                   std::min(right, other.right), std::min(bottom, other.bottom)}
            .area();
    }

    bool overlaps(const Box& other) const { return sharedArea(other) > 0; }
    bool holds(const Box& other) const { return sharedArea(other) == other.area(); }
};

} // namespace framelens::vision::scenes
