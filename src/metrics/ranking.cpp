#include "src/metrics/ranking.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelens::metrics {
namespace {

constexpr double tieTolerance = 1e-6;

} // namespace

Ranking::Ranking(std::span<const double> values) : levels(values.size()), ranks(values.size()) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t index) { return values[index]; });

    for (std::size_t first = 0; first < order.size(); first += ties.back()) {
        const double level = values[order[first]];
        std::size_t end = first + 1;
        while (end < order.size() && values[order[end]] - level <= std::abs(level) * tieTolerance) {
            ++end;
        }
        for (std::size_t place = first; place < end; ++place) {
            levels[order[place]] = level;
            ranks[order[place]] = static_cast<double>(first + 1 + end) / 2;
        }
        ties.push_back(end - first);
    }
}

double deviationOfSum(std::span<const double> values, std::size_t count) {
    const auto total = static_cast<double>(values.size());
    const auto drawn = static_cast<double>(count);
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / total;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return std::sqrt(drawn * (total - drawn) * squares / (total * (total - 1)));
}

} // namespace framelens::metrics
