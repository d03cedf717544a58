// Stepping and jumping in a phone recording of 1080x2400 that is one GOP of ten seconds.
#include "tests/support/clips.h"
#include "tests/support/window/window_driver.h"
#include "ui/picker/frame_panel.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>
#include <benchmark/benchmark.h>

#include <algorithm>

using namespace framelens;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

constexpr int frames = 600;
constexpr auto keyRepeat = 33ms;

const std::filesystem::path& recording() {
    static const test::TempFolder folder;
    static const std::filesystem::path file = folder / "phone.mp4";
    if (!std::filesystem::exists(file)) {
        test::runFfmpeg({"-f", "lavfi", "-i", "testsrc2=size=1080x2400:rate=60:duration=10", "-c:v",
                         "libx264", "-preset", "ultrafast", "-b:v", "8M", "-g", "600", file});
    }
    return file;
}

/// From asking for a frame until exactly that frame is painted.
double millisecondsToShow(test::WindowDriver& driver, FrameNumber frame) {
    const auto& panel = driver.find<ui::FramePanel>("currentFrame");
    const Clock::time_point start = Clock::now();
    driver.view().setFrame(frame);
    while (panel.isLoading()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void idleUntil(Clock::time_point time) {
    QEventLoop loop;
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(time - Clock::now());
    QTimer::singleShot(std::max(wait, 0ms), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// A key held from one end of the recording to the other, from the moment that end is on show.
void holdStepKey(benchmark::State& state) {
    const auto step = static_cast<int>(state.range(0));
    test::WindowDriver driver;
    driver.drop({recording()});
    std::vector<double> times;
    for ([[maybe_unused]] auto each : state) {
        millisecondsToShow(driver, step > 0 ? 0 : frames - 1);
        for (int count = 1; count < frames; ++count) {
            const Clock::time_point next = Clock::now() + keyRepeat;
            times.push_back(millisecondsToShow(driver, driver.view().frame() + step));
            idleUntil(next);
        }
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["worst_ms"] = times.back();
    state.counters["over_16_ms"] =
        static_cast<double>(times.end() - std::ranges::upper_bound(times, 16.0));
}

/// To a frame that is the argument's number of frames past its keyframe, with nothing held.
void jumpCold(benchmark::State& state) {
    test::WindowDriver driver;
    driver.drop({recording()});
    for ([[maybe_unused]] auto each : state) {
        driver.view().setFrame(0);
        driver.restart();
        state.SetIterationTime(millisecondsToShow(driver, static_cast<int>(state.range(0))) / 1000);
    }
}

} // namespace

BENCHMARK(holdStepKey)->ArgName("step")->Arg(1)->Arg(-1)->Iterations(1)->UseRealTime();
BENCHMARK(jumpCold)->ArgName("frame")->Arg(100)->Arg(frames - 1)->Iterations(2)->UseManualTime();
