// Captures of millions of frames: reading them, storing them, and moving through them.
#include "tests/bench/huge_capture.h"
#include "tests/bench/process_cost.h"
#include "tests/support/window/window_driver.h"
#include "ui/state/pane.h"

#include <QCoreApplication>
#include <benchmark/benchmark.h>
#include <fmt/format.h>

using namespace framelens;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr std::int64_t million = 1'000'000;

void analyzeHugeCapture(benchmark::State& state) {
    const std::string log = test::presentMonLog(2 * million);
    double ours = 0;
    double hashing = 0;
    for ([[maybe_unused]] auto each : state) {
        hashing += test::costOf({"md5sum", log}).seconds;
        const test::Cost cost = test::costOf({FRAMELENS_PROGRAM, "analyze", log, "--json"});
        ours += cost.seconds;
        state.SetIterationTime(cost.seconds);
    }
    state.counters["times_md5sum"] = ours / hashing;
}

void measureImport(benchmark::State& state, const fs::path& log, std::int64_t frames) {
    for ([[maybe_unused]] auto each : state) {
        const test::TempFolder folder;
        const test::Cost cost =
            test::costOf({FRAMELENS_PROGRAM, "--library", folder / "library", "import", log});
        std::uintmax_t bytes = 0;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder.path())) {
            bytes += entry.file_size();
        }
        state.SetIterationTime(cost.seconds);
        state.counters["peak_MB"] = cost.peakMegabytes;
        state.counters["bytes_a_frame"] = static_cast<double>(bytes) / static_cast<double>(frames);
    }
}

void importHugeCapture(benchmark::State& state) {
    measureImport(state, test::presentMonLog(state.range(0) * million), state.range(0) * million);
}

void importHugeCaptureWithCounters(benchmark::State& state) {
    measureImport(state, test::hugeCounterLog(), 10 * million);
}

/// Steps of a pan and of a zoom in turn, each with its repaint, from the whole capture down to a
/// second of it. The slowest zoom is the mean of the steps at that zoom.
void moveThroughHugeCapture(benchmark::State& state) {
    test::WindowDriver driver;
    driver.drop({test::hugeCounterLog()});
    driver.waitUntil([&] { return driver.session().isOpen(); });
    ui::Viewport& view = driver.view();
    for ([[maybe_unused]] auto each : state) {
        for (const char* pane : {ui::pane_id::fps, ui::pane_id::resources}) {
            view.setPane(pane);
            driver.settle();
            double slowest = 0;
            for (Nanos shown = view.span().length() * 9 / 10; shown > 1s; shown /= 4) {
                constexpr int steps = 20;
                view.setVisible({60s, 60s + shown});
                const auto begun = std::chrono::steady_clock::now();
                for (int step = 0; step < steps; ++step) {
                    if (step % 2 == 0) {
                        view.pan(shown / 500);
                    } else {
                        view.zoom(0.99, view.visible().start);
                    }
                    QCoreApplication::processEvents();
                    QCoreApplication::sendPostedEvents();
                }
                slowest =
                    std::max(slowest, toMillis(std::chrono::steady_clock::now() - begun) / steps);
            }
            state.counters[fmt::format("{}_slowest_zoom_ms", pane)] = slowest;
        }
    }
}

} // namespace

BENCHMARK(analyzeHugeCapture)->UseManualTime()->Iterations(3);
BENCHMARK(importHugeCapture)->ArgName("millions")->Arg(2)->Arg(10)->UseManualTime()->Iterations(1);
BENCHMARK(importHugeCaptureWithCounters)->UseManualTime()->Iterations(1);
BENCHMARK(moveThroughHugeCapture)->UseRealTime()->Iterations(1);
