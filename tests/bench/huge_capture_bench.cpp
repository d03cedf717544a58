// Captures of millions of frames: reading them, storing them, and moving through them.
#include "tests/bench/process_cost.h"
#include "tests/support/window/window_driver.h"
#include "ui/state/pane.h"

#include <QCoreApplication>
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <fstream>
#include <map>
#include <random>

using namespace framelens;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr std::int64_t million = 1'000'000;

/// 120 Hz with jitter, and a missed refresh or a stall in one frame of 200.
class Frames {
public:
    double nextMillis() {
        const auto periods = static_cast<double>(m_random() % 200 == 0 ? 2 + m_random() % 12 : 1);
        return periods * 1000 / 120 + noise();
    }

    double noise() { return m_jitter(m_random); }

private:
    std::mt19937 m_random{1};
    std::normal_distribution<double> m_jitter{0.0, 0.3};
};

const fs::path& presentMonLog(std::int64_t count) {
    static const test::TempFolder folder;
    static std::map<std::int64_t, fs::path> files;
    const auto [file, isNew] = files.try_emplace(count, folder / fmt::format("{}.csv", count));
    if (!isNew) {
        return file->second;
    }
    std::ofstream out(file->second);
    out << "Application,ProcessID,SwapChainAddress,Runtime,SyncInterval,PresentFlags,AllowsTearing,"
           "PresentMode,Dropped,TimeInSeconds,MsBetweenPresents,MsBetweenDisplayChange,"
           "MsInPresentAPI,MsUntilRenderComplete,MsUntilDisplayed\n";
    Frames frames;
    double clock = 0;
    for (std::int64_t frame = 0; frame < count; ++frame) {
        const double ms = frames.nextMillis();
        clock += ms / 1000;
        out << fmt::format("game.exe,4120,0x0000021A4C10F2B0,DXGI,1,0,0,Hardware: Independent "
                           "Flip,0,{:.6f},{:.3f},{:.3f},0.214,3.902,7.516\n",
                           clock, ms, ms);
    }
    return file->second;
}

/// Five counters: two change with every frame, and three twice a second.
fs::path writeCounterLog(const test::TempFolder& folder) {
    fs::path file = folder / "sensors.csv";
    std::ofstream out(file);
    out << "frame_time_ms,cpu_pct,gpu_pct,memory_mb,gpu_temp_c,gpu_power_w\n";
    Frames frames;
    std::string slow;
    for (std::int64_t frame = 0; frame < 10 * million; ++frame) {
        if (frame % 60 == 0) {
            slow = fmt::format("{:.1f},{:.1f},{:.1f}", 900 + 30 * frames.noise(),
                               70 + 5 * frames.noise(), 150 + 50 * frames.noise());
        }
        out << fmt::format("{:.3f},{:.1f},{:.1f},{}\n", frames.nextMillis(),
                           50 + 25 * frames.noise(), 70 + 15 * frames.noise(), slow);
    }
    return file;
}

void analyzeHugeCapture(benchmark::State& state) {
    const std::string log = presentMonLog(2 * million);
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
    measureImport(state, presentMonLog(state.range(0) * million), state.range(0) * million);
}

const fs::path& counterLog() {
    static const test::TempFolder folder;
    static const fs::path file = writeCounterLog(folder);
    return file;
}

void importHugeCaptureWithCounters(benchmark::State& state) {
    measureImport(state, counterLog(), 10 * million);
}

/// Steps of a pan and of a zoom in turn, each with its repaint, from the whole capture down to a
/// second of it. The slowest zoom is the mean of the steps at that zoom.
void moveThroughHugeCapture(benchmark::State& state) {
    test::WindowDriver driver;
    driver.drop({counterLog()});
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
