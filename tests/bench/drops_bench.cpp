// Finding the drops of ever longer sessions: the time should grow as the frames do.
#include "framelens/metrics/episodes.h"

#include <benchmark/benchmark.h>

#include <random>

using namespace framelens;

namespace {

void findDrops(benchmark::State& state) {
    auto stream = std::make_shared<Stream>();
    std::mt19937 random(1);
    Nanos now{};
    for (std::int64_t frame = 0; frame < state.range(0); ++frame) {
        stream->frameTimes.push_back(fromMillis(random() % 200 == 0 ? 50 : 1000.0 / 120));
        stream->ends.push_back(now += stream->frameTimes.back());
    }
    const metrics::Timeline timeline = metrics::buildTimeline(stream, {.refreshHz = 120});
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(metrics::findEpisodes(timeline));
    }
}
BENCHMARK(findDrops)->Arg(1'000'000)->Arg(10'000'000)->Unit(benchmark::kMillisecond);

} // namespace
