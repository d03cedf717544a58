// A library of 5,000 sessions: 5 apps in 20 versions, with 50 runs of each.
#include "framelens/app/compare.h"
#include "framelens/app/review.h"
#include "framelens/app/search.h"
#include "tests/support/temp_folder.h"

#include <QProcess>
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <random>

using namespace framelens;
using namespace std::chrono_literals;

namespace {

/// 30 s at 60 Hz with a missed refresh in one frame of 50, two markers and two scenes.
store::NewSession runNumber(int number) {
    std::mt19937 random(number);
    Stream stream{.name = "game"};
    for (Nanos now{}; now < 30s;) {
        const Nanos jitter = 1us * static_cast<int>(random() % 600);
        now += stream.frameTimes.emplace_back((random() % 50 == 0 ? 33'000us : 16'367us) + jitter);
        stream.ends.push_back(now);
    }
    Capture capture;
    capture.streams.push_back(std::move(stream));
    const Nanos launch = 1s + 1ms * static_cast<int>(random() % 100);
    Session session{.origin = {.path = fmt::format("/runs/{}.csv", number), .format = "csv"},
                    .capture = std::make_shared<const Capture>(std::move(capture))};
    session.annotations = {
        .labels = {fmt::format("run {}", number),
                   fmt::format("App {}", number / 1000),
                   fmt::format("1.{}", number / 50 % 20),
                   "Pixel 8",
                   "Tour",
                   {"nightly"}},
        .markers = {{{0s, 10s}, "Menu"}, {{10s, 30s}, "Level"}},
        .scenes = {{0, 60, "Launch", 0s, launch}, {120, 150, "Search", 2s, 2s + launch / 2}}};
    return {.content = {.session = session},
            .fingerprint = std::to_string(number),
            .figures = app::figuresOf(session)};
}

/// Made once, for all of the benchmarks.
const std::filesystem::path& largeLibrary() {
    static const test::TempFolder folder;
    static const std::filesystem::path file = [] {
        store::Library library(folder / "library.framelens");
        for (int number = 0; number < 5000; ++number) {
            library.add(runNumber(number));
        }
        return library.file();
    }();
    return file;
}

/// Times opening the library and `work`, which says whether its result is the expected one.
void measure(benchmark::State& state,
             const std::function<bool(const std::shared_ptr<store::Library>&)>& work) {
    const std::filesystem::path& file = largeLibrary();
    for ([[maybe_unused]] auto each : state) {
        if (!work(std::make_shared<store::Library>(file))) {
            state.SkipWithError("the result is wrong");
            break;
        }
    }
}

void listLargeLibrary(benchmark::State& state) {
    measure(state, [](const auto& library) { return library->list().size() == 5000; });
}

void searchLargeLibrary(benchmark::State& state) {
    measure(state, [](const auto& library) {
        return std::ranges::count_if(library->list(), [](const SessionSummary& session) {
                   return app::matchesSearch(session, "pixel launch 1.17");
               }) == 250;
    });
}

void compareInLargeLibrary(benchmark::State& state) {
    measure(state, [](const std::shared_ptr<store::Library>& library) {
        std::vector<app::Side> sides;
        for (const char* query : {"app=App 3,version=1.9", "app=App 3,version=1.10"}) {
            sides.push_back(app::readSide(query, [&] { return library; }));
        }
        app::nameSides(sides);
        const app::Row row = app::compare(std::move(sides)).at(0).rows.at(0);
        return row.baseline.values.size() == 50 && row.candidate.values.size() == 50;
    });
}

/// A whole process, which prints every session.
void listCommandOnLargeLibrary(benchmark::State& state) {
    measure(state, [&](const std::shared_ptr<store::Library>& library) {
        QStringList words{"list", "--library", QString::fromStdString(library->file().string())};
        if (state.range(0) == 1) {
            words << "--json";
        }
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(FRAMELENS_PROGRAM, words);
        return process.waitForFinished() && process.exitCode() == 0;
    });
}

} // namespace

BENCHMARK(listLargeLibrary)->UseRealTime();
BENCHMARK(searchLargeLibrary)->UseRealTime();
BENCHMARK(compareInLargeLibrary)->UseRealTime();
BENCHMARK(listCommandOnLargeLibrary)->ArgName("json")->Arg(0)->Arg(1)->UseRealTime();
