#pragma once

#include <algorithm>
#include <vector>

namespace framelens::metrics {

/// The middle value, or the mean of the middle two. Reorders `values`, which must not be empty.
template <typename Value>
Value medianOf(std::vector<Value>& values) {
    const auto upper = values.begin() + values.size() / 2;
    std::nth_element(values.begin(), upper, values.end());
    return values.size() % 2 == 1 ? *upper
                                  : (*std::max_element(values.begin(), upper) + *upper) / 2;
}

} // namespace framelens::metrics
