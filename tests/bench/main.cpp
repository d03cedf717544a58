#include "tests/support/window/offscreen_application.h"

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    const framelens::test::OffscreenApplication application(argv);
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
