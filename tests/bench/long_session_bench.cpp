// A 30-minute session at 120 Hz, from its file to the screen.
#include "framelens/app/import.h"
#include "tests/support/window/window_driver.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <random>

using namespace framelens;
using namespace std::chrono_literals;

namespace {

/// A PresentMon log with jitter, and a missed refresh or a stall in one frame of 200.
std::filesystem::path writeLongCapture(const test::TempFolder& folder) {
    std::string text = "Application,ProcessID,SwapChainAddress,Runtime,SyncInterval,PresentFlags,"
                       "AllowsTearing,PresentMode,Dropped,TimeInSeconds,MsBetweenPresents,"
                       "MsBetweenDisplayChange,MsInPresentAPI,MsUntilRenderComplete,"
                       "MsUntilDisplayed\n";
    std::mt19937 random(1);
    std::normal_distribution jitter(0.0, 0.3);
    double clock = 0;
    for (int frame = 0; frame < 30 * 60 * 120; ++frame) {
        const auto periods = static_cast<double>(random() % 200 == 0 ? 2 + random() % 12 : 1);
        const double ms = periods * 1000 / 120 + jitter(random);
        clock += ms / 1000;
        text += fmt::format("game.exe,4120,0x0000021A4C10F2B0,DXGI,1,0,0,Hardware: Independent "
                            "Flip,0,{:.6f},{:.3f},{:.3f},0.214,3.902,7.516\n",
                            clock, ms, ms);
    }
    return folder.write("long.csv", text);
}

/// Lets the window paint what has changed.
void paint() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
}

void importLongSession(benchmark::State& state) {
    const test::TempFolder folder;
    const std::array paths{writeLongCapture(folder)};
    int round = 0;
    for ([[maybe_unused]] auto each : state) {
        store::Library library(folder / std::to_string(++round));
        if (app::importPaths(library, paths).sessions.size() != 1) {
            state.SkipWithError("the capture was refused");
            break;
        }
    }
}

/// From the click on a session until its FPS pane is painted.
void openLongSession(benchmark::State& state) {
    test::WindowDriver driver;
    driver.drop({writeLongCapture(driver.folder())});
    const SessionId id = driver.session().session().id;
    QEventLoop opening;
    QObject::connect(&driver.session(), &ui::SessionState::sessionChanged, &opening,
                     &QEventLoop::quit);
    for ([[maybe_unused]] auto each : state) {
        state.PauseTiming();
        driver.session().close();
        paint();
        state.ResumeTiming();
        driver.session().open(id);
        opening.exec();
        paint();
    }
}

/// One step of a pan and the repaint that it causes, with the argument's seconds in view.
void panLongSession(benchmark::State& state) {
    test::WindowDriver driver;
    driver.drop({writeLongCapture(driver.folder())});
    const Nanos shown = std::chrono::seconds(state.range(0));
    driver.view().setVisible({60s, 60s + shown});
    Nanos step = shown / 100;
    for ([[maybe_unused]] auto each : state) {
        driver.view().pan(step);
        step = -step;
        paint();
    }
}

} // namespace

BENCHMARK(importLongSession)->UseRealTime();
BENCHMARK(openLongSession)->UseRealTime();
BENCHMARK(panLongSession)->ArgName("seconds")->Arg(1700)->Arg(300)->Arg(5)->UseRealTime();
