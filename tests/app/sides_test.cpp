#include "framelens/app/edit.h"
#include "framelens/app/import.h"
#include "framelens/app/query.h"
#include "framelens/app/review.h"
#include "framelens/app/sides.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/temp_folder.h"

#include <random>

using namespace framelens;
using namespace std::chrono_literals;
using test::frameTimesCsv;
namespace fs = std::filesystem;

namespace {

struct Querying {
    std::vector<SessionSummary> sessions{
        {SessionId{1}, {"a", "Shop", "1.9", "Pixel 8", "Pay, then quit", {"ci", "k=v"}}},
        {SessionId{2}, {"b", "Shop", "1.10", "Pixel 8", "Browse", {"ci"}}},
        {SessionId{3}, {"c", "Shop", "1.1", "", "x,app=\"y\"", {}}},
        {SessionId{4}, {"d", "Shopper", "1.10", "Pixel 8", "Browse", {}}}};

    std::string ids(std::string_view query) const {
        std::string text;
        for (const SessionId id : app::matchQuery(sessions, query)) {
            text += std::to_string(static_cast<long long>(id));
        }
        return text;
    }
};

struct Reading {
    test::TempFolder folder;
    std::shared_ptr<store::Library> library =
        std::make_shared<store::Library>(folder / "library.framelens");

    app::Side read(const std::string& text, const app::SideOptions& options = {}) const {
        return app::readSide(text, [this] { return library; }, options);
    }

    SessionId add(const fs::path& path, const Labels& labels = {}) const {
        return app::importPaths(*library, {&path, 1}, {.labels = labels}).sessions.at(0).id;
    }

    fs::path run(std::string_view name, int millis) const {
        return folder.write(name, frameTimesCsv({{250, millis}}));
    }
};

std::vector<std::string> namesOf(const std::vector<Labels>& labels) {
    std::vector<app::Side> sides(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        sides[i].members.emplace_back().record.annotations.labels = labels[i];
    }
    app::nameSides(sides);
    std::vector<std::string> names(sides.size());
    std::ranges::transform(sides, names.begin(), &app::Side::name);
    return names;
}

} // namespace

TEST_CASE_METHOD(Querying, "a query matches whole values, in every term") {
    CHECK(ids("app=Shop") == "123");
    CHECK(ids("app=Shop,version=1.1") == "3");
    CHECK(ids(" App = Shop , device = Pixel 8") == "12");
    CHECK(ids("tag=ci,tag=k=v") == "1");
    CHECK(ids("id=4,2,app=Shop") == "2");
    CHECK(ids("scenario=Pay, then quit") == "1");
    CHECK(ids(R"(scenario="x,app=""y""")") == "3");
    CHECK(ids(R"(device="")") == "3");
    CHECK(ids("app=Shop,version=latest") == "2");
    CHECK(ids("app=Shop,version=previous") == "1");
    CHECK(ids("app=Shop,scenario=Browse,version=previous").empty());
}

TEST_CASE_METHOD(Querying, "a query that cannot be met says what there is") {
    const auto check = [&](std::string_view query, const std::string& text) {
        CHECK_THROWS_WITH(app::requireMatches(sessions, query), containsText(text));
    };
    check("verison=1", "Did you mean \"version\"? Use app, version, device");
    check("app=shop", "Did you mean \"Shop\"?");
    check("app=Shop,version=1.2", R"(has version "1.2". Choose from "1.1", "1.9", "1.10".)");
    check("app=Shop,version=", "no value for version");
    check("app=\"Shop", "not closed");
    check("id=x", "not a session's id");
    check("version=latest", "several apps");
    sessions[0].labels.version = "1.10-rc1";
    check("app=Shop,version=latest", "not plain numbers");
}

TEST_CASE_METHOD(Reading, "a folder is its distinct runs, measured as stored ones are") {
    const fs::path fast = run("1.2/a.csv", 20);
    run("1.2/b.csv", 40);
    run("1.2/copy.csv", 20);
    folder.write("1.2/README.md", "Runs of the nightly build.");
    folder.write("1.2/a_summary.csv", "Application,Avg FPS\ngame,50\n");

    const app::Side side = read(folder / "1.2");
    REQUIRE(side.members.size() == 2);
    CHECK(side.members[0].record.figures.metrics.at("average_fps") == 50);
    CHECK(side.members[1].record.figures.metrics.at("average_fps") == 25);
    CHECK(side.warnings.size() == 3);
    CHECK(library->list().empty());

    add(fast, {.app = "Shop"});
    for (const char* text : {"1", "1,1", "app=Shop"}) {
        const app::Side stored = read(text);
        REQUIRE(stored.members.size() == 1);
        CHECK(stored.members[0].record.figures == side.members[0].record.figures);
        CHECK(stored.members[0].open({}).session.capture->streams[0].ends.size() == 250);
    }
    CHECK(read(fast, {.choices = {.refreshHz = 90}})
              .members[0]
              .record.figures.conditions->refreshHz == 90);

    run("1.2/a.csv", 30);
    CHECK_THROWS_WITH(side.members[0].open({}), containsText("has changed"));
    CHECK_THROWS_WITH(read("7"), containsText("no session 7"));
    CHECK_THROWS_WITH(read("absent/"), containsText("no such file"));
}

TEST_CASE_METHOD(Reading, "a run that cannot be read fails its side") {
    run("runs/a.csv", 20);
    run("runs/b.csv", 40);
    const std::string name = GENERATE("c.csv", "third/frames.CSV", "launch.mp4");
    const std::string content = GENERATE("", "adb: device offline\n");
    const fs::path broken = folder.write("runs/" + name, content);
    CHECK_THROWS_WITH(read(folder / "runs"), containsText(broken.string()));
}

TEST_CASE_METHOD(Reading, "a side says what its runs were read in spite of") {
    const fs::path flawed = folder.write("run.csv", "frame_time_ms,draw_ms\n20,5\n20,5\n20,5\n2");
    const app::Side side = read(flawed);
    REQUIRE(side.warnings.size() == 1);
    CHECK(side.warnings[0].file == flawed);
    CHECK(side.warnings[0].cause == library->load(add(flawed)).origin.warnings.at(0));
}

TEST_CASE_METHOD(Reading, "a recording's scenes are found as it is read") {
    const app::Side side = read(test::makeLaunchClip(folder / "launch.mp4"));
    const std::vector<Scene>& scenes = side.members.at(0).record.annotations.scenes;
    REQUIRE(scenes.size() == 1);
    CHECK(scenes[0].responseTime() == 1500ms);
    CHECK(side.members[0].open({}).session.video->index.verified);
}

TEST_CASE_METHOD(Reading, "after any edit, the stored figures are those of measuring afresh") {
    const SessionId id =
        add(folder.write("run.csv", frameTimesCsv({{50, 40}, {3, 200}, {270, 20}})));
    std::mt19937 random(7);
    for (int round = 0; round < 60; ++round) {
        const Session session = library->load(id);
        Annotations after = session.annotations;
        const Nanos start = 1s * static_cast<int>(random() % 6);
        if (after.markers.empty() || random() % 2 == 0) {
            after.markers.push_back(
                {{start, start + 2s}, std::to_string(round), random() % 5 == 0});
        } else {
            after.markers.erase(after.markers.begin() +
                                static_cast<int>(random() % after.markers.size()));
        }
        after.choices.refreshHz = round < 30 ? 60 : 50;
        app::saveEdit(*library, session, after);
        REQUIRE(library->records({&id, 1})[0].figures == app::figuresOf(library->load(id)));
    }
}

TEST_CASE("sides are named by what sets them apart") {
    using Names = std::vector<std::string>;
    CHECK(namesOf({{"a", "Shop", "1", "Pixel"}, {"b", "Shop", "2", "S24"}}) == Names{"1", "2"});
    CHECK(namesOf({{"a", "Shop", "1"}, {"b", "Rival", "3"}}) == Names{"Shop 1", "Rival 3"});
    CHECK(namesOf({{"a", "Shop", "1", "Pixel"}, {"b", "Shop", "1", "S24"}}) ==
          Names{"Pixel", "S24"});
    CHECK(namesOf({{"a", "Shop", "1"}, {"b", "Shop", "1"}}) == Names{"a", "b"});
    CHECK(namesOf({{"a"}, {"a"}}) == Names{"a (1)", "a (2)"});
}
