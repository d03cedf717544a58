#include "framelens/app/compare.h"
#include "framelens/app/import.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace framelens::app;

TEST_CASE("A trend follows one app, device and scenario through its versions in natural order") {
    const test::TempFolder folder;
    const auto library = std::make_shared<store::Library>(folder / "library.framelens");
    int frames = 100; // Differs for each capture, or they would be one session.
    const auto add = [&](const Labels& labels, int runs, int millis) {
        std::vector<SessionId> ids;
        for (int run = 0; run < runs; ++run) {
            const std::vector paths{
                folder.write("run.csv", test::frameTimesCsv({{++frames, millis}}))};
            ids.push_back(importPaths(*library, paths, {.labels = labels}).sessions.at(0).id);
        }
        return storedSide(library, ids);
    };
    const Side latest = add({.app = "Shop", .version = "1.10"}, 4, 25);
    const Side previous = add({.app = "Shop", .version = "1.9"}, 4, 20);
    add({.app = "Shop", .version = "1.2"}, 1, 10);
    add({.app = "Shop", .version = "1.9", .device = "Other"}, 1, 50);
    add({.app = "Shop", .version = "1.9", .scenario = "Other"}, 1, 50);
    add({.app = "Rival", .version = "1.5"}, 1, 50);

    const Comparison comparison = compare({previous, latest}).at(0);
    const auto row = std::ranges::find_if(
        comparison.rows, [](const Row& each) { return each.quantity.key == "average_fps"; });
    REQUIRE(row != comparison.rows.end());
    const std::vector<TrendPoint> trend = trendOf(library, comparison, *row);

    REQUIRE(trend.size() == 3);
    CHECK(trend[0].version == "1.2");
    CHECK(trend[0].median == Approx(100));
    CHECK(trend[1].version == "1.9");
    CHECK(trend[1].sessions.size() == 4);
    CHECK(trend[1].lowest == Approx(50));
    CHECK(trend[1].verdict == Verdict::TooFewRuns);
    CHECK(trend[2].version == "1.10");
    CHECK(trend[2].median == Approx(40));
    CHECK(trend[2].verdict == Verdict::Worse);
}
