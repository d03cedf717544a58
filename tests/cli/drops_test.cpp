#include "tests/cli/shell.h"

using namespace framelens;
using test::Shell;

namespace {

/// 50 FPS, with a frame of 100 ms at 10 s and one of 200 ms at 20 s.
void importHitches(Shell& shell) {
    shell.folder.write("play/frames.csv",
                       test::frameTimesCsv({{500, 20}, {1, 100}, {495, 20}, {1, 200}, {490, 20}}));
    shell.folder.write("play/markers.csv",
                       "name,start_s,end_s,excluded\nLoad,0,2,yes\nAll,2,30,no\nBoss,19,22,no\n");
    REQUIRE(shell.run({"import", "play"}) == 0);
}

} // namespace

TEST_CASE("Drops are listed with their markers, and follow the range and the target") {
    Shell shell;
    importHitches(shell);
    const auto shown = shell.ask({"show", "1"});
    CHECK(shown["usual_fps"] == 50);
    REQUIRE(shown["drops"].size() == 2);
    CHECK(shown["drops"][0]["time_lost_ms"] == 180);
    CHECK(shown["drops"][0]["marker"] == "Boss");
    CHECK(shown["drops"][0]["verdict"].is_null());
    CHECK(shell.ask({"analyze", "play", "--to", "15"})["drops"].at(0)["rank"] == 2);
    CHECK(shell.ask({"analyze", "play", "--target-fps", "8"})["drops"].size() == 1);
    shell.run({"show", "1"});
    CHECK_THAT(shell.out, containsText("2 drops, 260 ms lost against a usual 20.0 ms frame"));

    shell.checkRefused({"show", "1", "--target-fps", "0"}, "--target-fps");
    shell.checkRefused({"edit", "1", "--drop", "3", "--verdict", "bug"}, "--drop");
    shell.checkRefused({"edit", "1", "--drop", "1", "--verdict", "bad"}, "unsure");
    shell.checkRefused({"edit", "1", "--verdict", "bug"}, "--drop goes with");
}

TEST_CASE("Drops keep their reviews through a change of target") {
    Shell shell;
    importHitches(shell);
    shell.ask({"edit", "1", "--drop", "2", "--verdict", "bug", "--drop-note", "<b>door"});
    shell.ask({"edit", "1", "--target-fps", "8"});
    auto shown = shell.ask({"show", "1"});
    CHECK(shown["drops"].at(0)["verdict"].is_null());
    CHECK(shown["reviews_without_drop"].at(0)["note"] == "<b>door");

    // Against 100 FPS all is one drop. Its verdict passes to the parts that have none.
    shell.ask({"edit", "1", "--target-fps", "100", "--drop", "1", "--verdict", "expected"});
    shell.ask({"edit", "1", "--target-fps", "auto"});
    shown = shell.ask({"show", "1"});
    CHECK(shown["drops"].at(0)["verdict"] == "expected");
    CHECK(shown["drops"].at(1)["verdict"] == "bug");

    shell.ask({"report", "1", "-o", "report.html"});
    const std::string html = test::readFile("report.html");
    CHECK_THAT(html, containsText("2 reviewed. Excluded time was not searched."));
    CHECK_THAT(html, containsText("&lt;b&gt;door"));

    shell.ask({"edit", "1", "--drop", "1", "--verdict", "none"});
    CHECK(shell.ask({"show", "1"})["drops"].at(0)["verdict"].is_null());
}

TEST_CASE("Drops' reviews and the target survive a bundle's merge") {
    Shell shell;
    importHitches(shell);
    shell.ask({"edit", "1", "--target-fps", "50", "--drop", "1", "--verdict", "bug", "--drop-note",
               "theirs"});
    shell.ask({"edit", "1", "--drop", "2", "--verdict", "unsure"});
    shell.ask({"export", "1", "-o", "sent.framelens"});
    shell.ask({"edit", "1", "--drop", "2", "--verdict", "none"});
    shell.ask({"edit", "1", "--target-fps", "auto", "--drop", "1", "--verdict", "expected",
               "--drop-note", "ours"});
    for (int time = 0; time < 2; ++time) {
        REQUIRE(shell.run({"import", "sent.framelens"}) == 0);
        CHECK_THAT(shell.err, containsText("expected; the bundle has bug"));
        const auto shown = shell.ask({"show", "1"});
        CHECK(shown["target_fps"] == 50);
        CHECK(shown["drops"].at(0)["verdict"] == "expected");
        CHECK(shown["drops"].at(0)["note"] == "ours\n\ntheirs");
        CHECK(shown["drops"].at(1)["verdict"] == "unsure");
    }
}

TEST_CASE("A gate says that ranges are excluded") {
    Shell shell;
    importHitches(shell);
    CHECK(shell.run({"check", "--candidate", "play", "--rule", "median_fps >= 40"}) == 0);
    CHECK_THAT(shell.out + shell.err, containsText("Excluded ranges are left out"));
}
