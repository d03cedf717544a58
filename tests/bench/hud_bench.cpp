// What the HUD costs the program that shows it.
#include "framelens/hud/hud.h"

#include <QEventLoop>
#include <QTimer>
#include <benchmark/benchmark.h>

#include <ctime>

using namespace std::chrono_literals;

namespace {

void runEventsFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The CPU time of all the process's threads, as a share of one core.
void hudCost(benchmark::State& state) {
    QWidget window;
    window.resize(1600, 940);
    if (state.range(0) != 0) {
        framelens::hud::attach(&window);
    }
    QTimer animation;
    animation.setTimerType(Qt::PreciseTimer);
    animation.callOnTimeout(&window, qOverload<>(&QWidget::update));
    if (state.range(1) != 0) {
        animation.start(16ms);
    }
    window.show();
    runEventsFor(1s);
    for ([[maybe_unused]] auto each : state) {
        constexpr auto span = 10s;
        const std::clock_t start = std::clock();
        runEventsFor(span);
        state.counters["core_pct"] =
            100 * double(std::clock() - start) / CLOCKS_PER_SEC / double(span.count());
    }
}

} // namespace

BENCHMARK(hudCost)
    ->ArgNames({"hud", "animated"})
    ->ArgsProduct({{0, 1}, {0, 1}})
    ->Iterations(1)
    ->UseRealTime();
