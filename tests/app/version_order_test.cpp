#include "framelens/app/version_order.h"
#include "tests/support/catch.h"

#include <algorithm>
#include <random>

using namespace framelens;

namespace {

using Versions = std::vector<std::string>;

} // namespace

TEST_CASE("versions whose names tell their age are ordered whatever the order of import") {
    const Versions expected =
        GENERATE(Versions{"", "v1.9", "1.10", "2.0-dev", "2.0-alpha", "2.0 Beta 2", "2.0-rc1",
                          "2.0-rc10", "2.0", "2.0-hotfix", "2.0.1"},
                 Versions{"build 9", "build 10", "Build 11"}, Versions{"2026-09-30", "2026-10-01"},
                 Versions{"14-beta1", "14"}, Versions{"before", "after"}, Versions{"Old", "New"});
    Versions imported = expected;
    std::mt19937 random(7);
    for (int round = 0; round < 20; ++round) {
        std::ranges::shuffle(imported, random);
        CHECK(app::oldestFirst(imported) == expected);
    }
}

TEST_CASE("other versions keep the order of import") {
    const Versions hashes{"f3a9c21", "9c21f3a", "1b00e7d", "a12bc34"};
    CHECK(app::oldestFirst(hashes) == hashes);
    CHECK(app::oldestFirst(Versions{"released", "recordings", "released"}) ==
          Versions{"released", "recordings"});
    CHECK(app::oldestFirst(Versions{"1.10", "1.9", "a-branch"}) ==
          Versions{"1.9", "1.10", "a-branch"});
}

TEST_CASE("each app's versions are placed by their first import") {
    const std::vector<SessionSummary> library{
        {.id = SessionId{4}, .labels = {.app = "Shop", .version = "main"}},
        {.id = SessionId{3}, .labels = {.app = "Shop", .version = "branch"}},
        {.id = SessionId{2}, .labels = {.app = "Shop", .version = "main"}},
        {.id = SessionId{1}, .labels = {.app = "Game", .version = "branch"}}};
    const app::VersionOrder order(library);
    CHECK(order.placeOf(library[0].labels) == 0);
    CHECK(order.placeOf(library[1].labels) == 1);
    CHECK(order.placeOf(library[3].labels) == 0);
}
