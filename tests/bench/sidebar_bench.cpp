// The window on a library of 5,000 sessions: 10 apps, 10 versions of each, and 50 runs of those.
#include "framelens/store/library.h"
#include "tests/support/captures.h"
#include "tests/support/window/window_driver.h"
#include "ui/library/session_list.h"
#include "ui/state/compare_state.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <benchmark/benchmark.h>
#include <fmt/format.h>

using namespace framelens;

namespace {

constexpr int sessionCount = 5000;

/// With `folds` false, each session has a version, and so a row, of its own.
void fill(test::WindowDriver& driver, bool folds) {
    store::Library library(driver.libraryFile());
    driver.drop({driver.folder().write("run.csv", test::frameTimesCsv({{600, 16}, {60, 33}}))});
    const SessionId first = library.list().front().id;
    store::NewSession next{.content = {.session = library.load(first)},
                           .figures = library.records({&first, 1}).front().figures};
    library.remove(first);
    for (int i = 0; i < sessionCount; ++i) {
        next.fingerprint = std::to_string(i);
        next.figures.metrics["median_fps"] = 50 + i % 7;
        next.content.session.annotations.labels = {.name = fmt::format("run-{}", i),
                                                   .app = fmt::format("App {}", i % 10),
                                                   .version =
                                                       fmt::format("1.{}", folds ? i / 500 : i),
                                                   .device = "Pixel 8",
                                                   .scenario = "Level 1"};
        library.add(next);
    }
    driver.restart();
}

void paint() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
}

void finishJobs() {
    while (ui::JobQueue::anyBusy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    paint();
}

/// From reading the library's list to the painted sidebar.
void sidebarList(benchmark::State& state) {
    test::WindowDriver driver;
    fill(driver, state.range(0) != 0);
    auto& list = driver.find<ui::SessionList>("sessionList");
    for ([[maybe_unused]] auto each : state) {
        list.setRows({});
        list.setRows(ui::sessionRows(driver.workbench().store()->list(), ui::Grouping::App, {}));
        paint();
    }
}

/// The worst keystroke: from a search that leaves a fifth of the sessions to one that leaves all.
void sidebarSearch(benchmark::State& state) {
    test::WindowDriver driver;
    fill(driver, state.range(0) != 0);
    auto& search = driver.find<QLineEdit>("sessionSearch");
    for ([[maybe_unused]] auto each : state) {
        state.PauseTiming();
        search.setText("run-1");
        paint();
        state.ResumeTiming();
        search.setText("run-");
        paint();
    }
}

/// From a swap of 50 runs against 50 to the painted pane, with its trend and its runs' charts.
void comparePane(benchmark::State& state) {
    test::WindowDriver driver;
    fill(driver, true);
    driver.click(driver.find("tab-compare"));
    for ([[maybe_unused]] auto each : state) {
        driver.workbench().comparing().makeBaseline(1);
        finishJobs();
    }
}

} // namespace

BENCHMARK(sidebarList)->ArgName("folds")->Arg(1)->Arg(0)->Iterations(5)->UseRealTime();
BENCHMARK(sidebarSearch)->ArgName("folds")->Arg(1)->Arg(0)->Iterations(5)->UseRealTime();
BENCHMARK(comparePane)->Iterations(5)->UseRealTime();
