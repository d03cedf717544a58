#include "tests/support/catch.h"
#include "ui/charts/value_axis.h"
#include "ui/library/session_rows.h"

#include <cmath>
#include <random>

using namespace framelens;
using namespace framelens::ui;

namespace {

using Ids = std::vector<SessionId>;

Ids ids(std::initializer_list<int> numbers) {
    Ids made;
    for (const int number : numbers) {
        made.push_back(SessionId{number});
    }
    return made;
}

SessionSummary run(int id, const char* version, double fps, const char* device = "Pixel") {
    return {.id = SessionId{id},
            .labels = {.name = "run", .app = "Sky", .version = version, .device = device},
            .hasCapture = true,
            .metrics = {{"median_fps", fps}}};
}

std::vector<SessionSummary> library() {
    return {run(1, "1.10", 30), run(2, "1.9", 60),  run(3, "1.2", 60),
            run(4, "1.10", 58), run(5, "1.10", 40), run(6, "1.9.5", 60, "Galaxy")};
}

} // namespace

TEST_CASE("the version before is found in natural order, on the same device") {
    const std::vector<SideChoice> newest = neighbouringVersions(library(), SessionId{4});
    CHECK(newest.at(0).sessions == ids({2}));
    CHECK(newest.at(1).sessions == ids({1, 4, 5}));

    const std::vector<SideChoice> oldest = neighbouringVersions(library(), SessionId{3});
    CHECK(oldest.at(0).sessions == ids({3}));
    CHECK(oldest.at(1).sessions == ids({2}));

    CHECK(neighbouringVersions(library(), SessionId{6}).at(0).sessions.empty());
}

TEST_CASE("a whole group takes in later runs, and a part of one does not") {
    std::vector<SessionSummary> sessions = library();
    const SideChoice whole = sideOf(sessions, ids({5, 1, 4}));
    const SideChoice part = sideOf(sessions, ids({1, 4}));
    sessions.push_back(run(7, "1.10", 50));
    CHECK(updated(sessions, whole).sessions == ids({1, 4, 5, 7}));
    CHECK(updated(sessions, part).sessions == ids({1, 4}));
}

TEST_CASE("runs of one group that are selected alone are compared with each other") {
    CHECK(sidesAmong(library(), ids({1, 4})).size() == 2);
    const std::vector<SideChoice> sides = sidesAmong(library(), ids({1, 2, 4}));
    REQUIRE(sides.size() == 2);
    CHECK(sides[0].sessions == ids({2}));
    CHECK(sides[1].sessions == ids({1, 4}));
}

TEST_CASE("the sidebar folds a group's runs under their median") {
    const SessionRow row = sessionRows(library(), Grouping::App, "").at(1);
    CHECK(row.kind == SessionRow::Kind::Runs);
    CHECK(row.value == "40.0 fps");
    CHECK(row.detail == "Pixel · 3 runs");
}

TEST_CASE("an axis holds its values, and has ticks that all read differently") {
    std::mt19937 random(4);
    std::uniform_real_distribution<double> exponent(-3, 6);
    for (int trial = 0; trial < 500; ++trial) {
        const double lowest = trial % 5 == 0 ? 0 : std::pow(10, exponent(random));
        const double highest = lowest + (trial % 3 == 0 ? 0 : std::pow(10, exponent(random)));
        const ValueAxis axis = axisAround(lowest, highest, 5, trial % 2);
        CAPTURE(lowest, highest);
        REQUIRE(axis.shareOf(lowest) > 0);
        REQUIRE(axis.shareOf(highest) < 1);
        REQUIRE(axis.ticks.size() >= 2);
        REQUIRE(axis.ticks.size() <= 6);
        REQUIRE(axis.ticks.front() >= 0);
        REQUIRE(axis.textOf(axis.ticks[0]) != axis.textOf(axis.ticks[1]));
    }
}
