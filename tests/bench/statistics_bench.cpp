// The statistics of a comparison alone, without reading the library.
#include "tests/app/made_sides.h"

#include <benchmark/benchmark.h>

#include <random>

using namespace framelens;

namespace {

SummaryMetrics randomMetrics(std::mt19937& random) {
    SummaryMetrics values;
    for (const metrics::Quantity& quantity : metrics::quantities()) {
        // Whole numbers, so that there are ties, which make the exact test slower.
        values[quantity.key] = std::round(std::lognormal_distribution(4.0, 0.2)(random));
    }
    return values;
}

/// Each run has every metric, five markers and three launches.
app::Side randomSide(std::int64_t runs, unsigned seed) {
    std::mt19937 random(seed);
    std::lognormal_distribution launch(7.0, 0.1);
    app::Side side{.name = std::to_string(seed)};
    for (std::int64_t run = 0; run < runs; ++run) {
        app::Member member = test::capturedRun(randomMetrics(random));
        member.record.annotations =
            test::launches({launch(random), launch(random), launch(random)}).record.annotations;
        for (const char* name : {"Menu", "Level 1", "Boss", "Shop", "Credits"}) {
            member.record.figures.markers.push_back({{.name = name}, randomMetrics(random)});
        }
        side.members.push_back(std::move(member));
    }
    return side;
}

void compareStatistics(benchmark::State& state) {
    const std::vector sides{randomSide(state.range(0), 1), randomSide(state.range(0), 2)};
    for ([[maybe_unused]] auto each : state) {
        state.counters["rows"] = static_cast<double>(app::compare(sides).at(0).rows.size());
    }
}

} // namespace

BENCHMARK(compareStatistics)->Arg(20)->Arg(50)->Unit(benchmark::kMillisecond);
