// The longest that any menu entry keeps the window from answering.
#include "tests/bench/huge_capture.h"
#include "tests/support/stand_in_phone.h"
#include "tests/support/window/menu_tour.h"

#include <QCoreApplication>
#include <benchmark/benchmark.h>

#include <iostream>
#include <thread>

using namespace framelens;
using namespace std::chrono_literals;

namespace {

Nanos lengthOf(const std::function<void()>& work) {
    const auto begun = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - begun;
}

/// Of the action itself, and of each turn of the event loop until its work is done.
Nanos longestTurn(const std::function<void()>& act) {
    Nanos longest = lengthOf(act);
    for (int quiet = 0; quiet < 5; quiet = ui::JobQueue::anyBusy() ? 0 : quiet + 1) {
        longest = std::max(longest, lengthOf([] { QCoreApplication::processEvents(); }));
        std::this_thread::sleep_for(1ms);
    }
    return longest;
}

void tour(benchmark::State& state, test::WindowDriver& driver) {
    const test::StandInPhone phone;
    const auto step = [&](const QString& name, const std::function<void()>& act) {
        const double millis = toMillis(longestTurn(act));
        state.counters["actions"] += 1;
        state.counters["over_100_ms"] += millis > 100 ? 1 : 0;
        state.counters["longest_ms"] = std::max<double>(state.counters["longest_ms"], millis);
        if (millis > 100) {
            std::cerr << name.toStdString() << ": " << millis << " ms\n";
        }
    };
    for ([[maybe_unused]] auto each : state) {
        test::MenuTour{step}.run(driver, driver.workbench().library().sessions().back().id);
    }
}

void stallsWithSamples(benchmark::State& state) {
    test::WindowDriver driver;
    test::choose(driver.window(), "Open the samples");
    driver.settle();
    tour(state, driver);
}

void stallsWithHugeCapture(benchmark::State& state) {
    test::WindowDriver driver;
    driver.drop({test::hugeCounterLog()});
    tour(state, driver);
}

} // namespace

BENCHMARK(stallsWithSamples)->UseRealTime()->Iterations(1);
BENCHMARK(stallsWithHugeCapture)->UseRealTime()->Iterations(1);
