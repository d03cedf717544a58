#include "framelens/app/import.h"
#include "tests/cli/shell.h"

using namespace framelens;
using namespace framelens::test;

namespace {

/// 100 frames under a title, with a counter and a text column.
std::string engineLog(int micros) {
    std::string text = "Engine log;;;\n\nTick;Dauer;Größe;Scene\n";
    for (int i = 1; i <= 100; ++i) {
        text += std::to_string(i) + ";" + std::to_string(micros) + ";1,5;menu\n";
    }
    return text;
}

} // namespace

TEST_CASE_METHOD(Shell, "mapping: one given to import is remembered until it is forgotten") {
    folder.write("a.csv", engineLog(20'000));
    folder.write("more/b.txt", engineLog(40'000));
    checkRefused({"analyze", "a.csv"}, "--map");
    CHECK(ask({"analyze", "a.csv", "--map", "frame_time_us=dauer"})["metrics"]["median_fps"] == 50);
    CHECK_FALSE(std::filesystem::exists(folder / "library.framelens"));

    ask({"import", "a.csv", "--map", "frame_time_us=Dauer", "--map", "counter=Größe"});
    const auto counters =
        store::Library(folder / "library.framelens").load(SessionId{1}).capture->counters;
    REQUIRE(counters.size() == 1);
    CHECK(counters[0].readings.values.front() == 1.5);

    CHECK(ask({"analyze", "more"})["metrics"]["median_fps"] == 25);
    CHECK_THAT(err, containsText("mapping frame_time_us=Dauer, counter=Größe"));
    CHECK(run({"check", "--candidate", "more", "--rule", "median_fps >= 30"}) == 1);
    CHECK(ask({"mappings"})["mappings"][0]["header"] == Words{"Tick", "Dauer", "Größe", "Scene"});
    checkRefused({"mappings", "--forget", "2"}, "--forget");
    CHECK(ask({"mappings", "--forget", "1"})["mappings"].empty());
    checkRefused({"analyze", "more"}, "--map");
}

TEST_CASE_METHOD(Shell, "mapping: a mapped table is the session of the same plain CSV") {
    folder.write("a.csv", "t,gpu\n1.00,4\n1.02,5\n1.05,6\n1.06,7\n");
    folder.write("b.csv", "timestamp_s,draw_ms\n1.00,4\n1.02,5\n1.05,6\n1.06,7\n");
    ask({"import", "a.csv", "--map", "timestamp_s=t", "--map", "draw_ms=gpu"});
    CHECK(ask({"import", "b.csv"})["sessions"][0]["new"] == false);
}

TEST_CASE_METHOD(Shell, "mapping: samples give a rate and no frames") {
    folder.write("a.csv", "timestamp_ms,rate\n1000,30\n2000,60\n3000,50\n");
    const auto result =
        ask({"analyze", "a.csv", "--map", "fps=rate", "--map", "timestamp_ms=timestamp_ms"});
    CHECK(result["fps"] == std::vector{30, 60, 50});
    CHECK(result["metrics"]["janks"].is_null());
    ask({"analyze", "a.csv", "--map", "fps=rate"});
    CHECK_THAT(err, containsText("a second apart"));
}

TEST_CASE_METHOD(Shell, "mapping: one that does not fit is refused, and not remembered") {
    folder.write("a.csv", engineLog(20'000));
    checkRefused({"analyze", "a.csv", "--map", "frame_time_us=Delta"}, "Choose from \"Tick\"");
    checkRefused({"analyze", "run.csv", "--map", "fps=Delta"}, "no column \"Delta\"");
    checkRefused({"analyze", "a.csv", "--map", "frame_time=Dauer"}, "cannot be mapped");
    checkRefused({"analyze", "a.csv", "--map", "Dauer"}, "role");
    checkRefused({"analyze", "a.csv", "--map", "draw_ms=Dauer"}, "no frame time");
    checkRefused({"analyze", "a.csv", "--map", "fps=Dauer", "--map", "timestamp_s=Dauer"}, "twice");
    CHECK(run({"import", "a.csv", "--map", "frame_time_ms=Scene"}) == 2);
    CHECK(ask({"mappings"})["mappings"].empty());
}

TEST_CASE("mapping: the guess follows the names and the numbers") {
    const auto [text, guess] = GENERATE(table<std::string, std::string>({
        {"Frame,DeltaTime\n1,0.016\n2,0.017\n3,0.016\n", "frame_time_s=DeltaTime"},
        {"n,Delta (us),draw calls\n1,16,70\n2,17,71\n3,16,70\n", "frame_time_us=Delta (us)"},
        {"shown,Render\n5000000,4.1\n5016667,3.9\n5033333,4\n",
         "timestamp_us=shown, draw_ms=Render"},
        {"Time,FPS\n1,60\n2,58\n3,59\n", "fps=FPS, timestamp_s=Time"},
        {"t,FPS,delta\n1000,60,16.7\n2000,50,20\n3000,60,16.7\n", "fps=FPS, timestamp_ms=t"},
        {"t,FPS,delta\n0.02,50,20\n0.04,50,20\n0.06,50,20\n", "frame_time_ms=delta, timestamp_s=t"},
    }));
    CAPTURE(text);
    const TempFolder folder;
    store::Library library(folder / "library.framelens");
    const app::ImportReport report = app::importPaths(library, std::array{folder.write("a", text)});
    REQUIRE(report.unknownTables.size() == 1);
    CHECK(importers::mappingText(report.unknownTables[0].guess) == guess);
}
