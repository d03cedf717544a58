#include "framelens/app/edit.h"
#include "framelens/app/import.h"
#include "framelens/app/runs.h"
#include "framelens/app/scenes.h"
#include "framelens/app/search.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/temp_folder.h"

#include <algorithm>

using namespace framelens;
using namespace std::chrono_literals;
using test::LaunchClip;
using enum SceneStatus;

namespace {

using Names = std::vector<std::string>;

Scene sceneOf(std::string name, FrameNumber start, FrameNumber end, SceneStatus status = Proposed) {
    return {start, end, std::move(name), start * 1ms, end * 1ms, 1ms, 1, std::nullopt, status};
}

Names namesOf(const std::vector<Scene>& scenes) {
    Names names(scenes.size());
    std::ranges::transform(scenes, names.begin(), &Scene::name);
    return names;
}

SessionSummary recording(long long id, std::string version, std::vector<Scene> scenes) {
    return {.id = SessionId{id},
            .labels = {.app = "Shop", .version = std::move(version)},
            .hasVideo = true,
            .scenes = std::move(scenes)};
}

struct WithLaunch {
    test::TempFolder folder;
    store::Library library{folder / "library.framelens"};
    std::filesystem::path clip = test::makeLaunchClip(folder / "launch.mp4");
    SessionId id = add(clip);

    SessionId add(const std::filesystem::path& file) {
        return app::importPaths(library, {&file, 1}, {.analyseVideos = false}).sessions.at(0).id;
    }

    Scene pick(FrameNumber start, FrameNumber end, const std::string& name) {
        const Session session = library.load(id);
        Annotations after = session.annotations;
        after.areas = {{0, 0, 1, 0.03}};
        app::putScene(after, app::sceneBetween(*session.video, start, end, name));
        return app::sceneNamed(app::saveEdit(library, session, after), name);
    }
};

} // namespace

TEST_CASE("a plain search replaces all proposals, and never poses as a run of a pick") {
    Annotations annotations{.scenes = {sceneOf("Old", 0, 5), sceneOf("Scene 1", 20, 30, Confirmed),
                                       sceneOf("Advert", 60, 70, Excluded)}};
    app::mergeProposals(annotations,
                        {sceneOf("Scene 1", 8, 12), sceneOf("Scene 2", 22, 28),
                         sceneOf("Scene 3", 30, 40), sceneOf("Scene 4", 65, 65)},
                        false);
    CHECK(namesOf(annotations.scenes) == Names{"Scene 2", "Scene 1", "Scene 3", "Advert"});
}

TEST_CASE("repeats are numbered around the picks, and leave other scenes' proposals") {
    Annotations annotations{.scenes = {sceneOf("Tap", 0, 5), sceneOf("Scene 2", 9, 11),
                                       sceneOf("Open #2", 20, 30, Confirmed),
                                       sceneOf("Open #7", 90, 95)}};
    app::mergeProposals(
        annotations,
        {sceneOf("Open", 8, 12), sceneOf("Open #2", 21, 30), sceneOf("Open #3", 40, 50)}, true);
    CHECK(namesOf(annotations.scenes) == Names{"Tap", "Open", "Open #2", "Open #3"});
    CHECK(annotations.scenes[2] == sceneOf("Open #2", 20, 30, Confirmed));
}

TEST_CASE("the stored rate is not bent by rounded timestamps or by a pause") {
    VideoIndex index{.captureHz = 240};
    for (int frame = 0; frame <= 300; ++frame) {
        index.times.push_back(std::chrono::round<std::chrono::milliseconds>(frame * 1s / 30.0));
    }
    index.times.emplace_back(25s);
    CHECK(app::timeScaleOf(index, std::nullopt) == Approx(1.0 / 8));
    CHECK(app::timeScaleOf(index, 120) == Approx(1.0 / 4));
    CHECK(app::timeScaleOf({.times = {0s}}, 240) == 1);
    CHECK_THROWS_WITH(app::timeScaleOf(index, 0), containsText("cannot be"));
}

TEST_CASE("runs are counted by version, without the excluded and the missing") {
    std::vector<Scene> repeats{sceneOf("Open #99", 0, 9000, Excluded), sceneOf("Opened", 0, 1)};
    for (int run = 1; run <= 10; ++run) {
        repeats.push_back(
            sceneOf(runName("Open", run), 0, 100 * run, run > 3 ? Confirmed : Proposed));
    }
    repeats[3].confidence = 0.75;
    std::vector sessions{recording(1, "1.10", {}), recording(2, "1.9", repeats),
                         recording(3, "1.9", repeats)};
    sessions[2].labels.device = "Tablet";
    CHECK(app::batchOf(sessions, {.app = "Shop"}) == std::vector{SessionId{2}, SessionId{1}});

    std::vector<app::Run> runs = app::runsOf(sessions, {.app = "Shop"}, "Open");
    app::sortForReview(runs);
    CHECK_FALSE(runs.at(0).scene);
    CHECK(runs.at(1).scene == repeats[3]);

    const std::vector<app::RunStatistics> versions = app::statisticsOf(runs);
    REQUIRE(versions.size() == 2);
    const app::RunStatistics& older = versions[0];
    CHECK(std::array{older.count, older.confirmed, older.excluded} == std::array{10, 7, 1});
    CHECK(older.median == Nanos(550ms));
    CHECK(older.p90 == Nanos(900ms));
    CHECK(older.slowest == Nanos(1s));
    CHECK(versions[1].missing == 1);
    CHECK_FALSE(versions[1].median);
}

TEST_CASE("a search is not misled by the numbers in scenes' names") {
    const SessionSummary session =
        recording(1, "1", {sceneOf("Scene 2", 0, 1), sceneOf("Open #2", 2, 3)});
    CHECK(app::matchesSearch(session, "shop open"));
    CHECK_FALSE(app::matchesSearch(session, "shop 2"));
}

TEST_CASE_METHOD(WithLaunch, "proposals are saved with pictures, and need the video only once") {
    const std::vector<Scene> scenes = app::proposeAndSave(library, id).scenes;
    REQUIRE(namesOf(scenes) == Names{"Scene 1"});
    CHECK(scenes[0].responseTime() == 1500ms);
    CHECK(library.summary(id).scenes == scenes);
    CHECK(library.thumbnail(id, LaunchClip::content));
    std::filesystem::remove(clip);
    CHECK(app::findScenes(library, id).scenes == scenes);
}

TEST_CASE_METHOD(WithLaunch, "a pick made during an analysis survives it") {
    std::optional<Scene> picked;
    const Task meanwhile({}, [&](double) { picked = picked ? *picked : pick(17, 58, "Scene 1"); });
    const app::SceneFindings findings = app::proposeAndSave(library, id, {}, meanwhile);
    CHECK(findings.scenes.empty());
    CHECK_THAT(findings.whyNone, containsText("confirmed"));
    CHECK(library.summary(id).scenes == std::vector{picked.value()});
}

TEST_CASE_METHOD(WithLaunch, "a pick is found in each repeat elsewhere, and brings its areas") {
    const Scene example = pick(LaunchClip::touch, LaunchClip::content, "Open");
    const app::SceneSearch search{.like = app::SceneReference{id, "Open"}};
    CHECK(app::findScenes(library, id, search).scenes.empty());
    app::proposeAndSave(library, id, search);
    CHECK(library.summary(id).scenes == std::vector{example});

    test::runFfmpeg({"-stream_loop", "1", "-i", clip, folder / "twice.mp4"});
    const SessionId twice = add(folder / "twice.mp4");
    const std::vector<Scene> repeats = app::proposeAndSave(library, twice, search).scenes;
    REQUIRE(namesOf(repeats) == Names{"Open", "Open #2"});
    CHECK(repeats[1].startFrame == LaunchClip::frames + LaunchClip::touch);
    CHECK(library.load(twice).annotations.areas == library.load(id).annotations.areas);

    app::proposeAndSave(library, twice, {.like = app::SceneReference{twice, "Open #2"}});
    CHECK(library.summary(twice).scenes.at(1) == repeats[1]);
    CHECK(namesOf(library.summary(twice).scenes) == Names{"Open", "Open #2"});
}

TEST_CASE_METHOD(WithLaunch, "a pick takes the capture rate that another writer has just set") {
    const Session stale = library.load(id);
    Annotations slowed = stale.annotations;
    app::setCaptureRate(slowed, stale.video->index, 120);
    app::saveEdit(library, stale, slowed);

    Annotations picked = stale.annotations;
    app::putScene(picked, app::sceneBetween(*stale.video, 0, 60, "Open"));
    CHECK(toMillis(app::saveEdit(library, stale, picked).scenes.at(0).responseTime()) ==
          Approx(500));
}

TEST_CASE("a doubtful proposal is counted apart, and is in no statistic") {
    const Scene sure{.endTime = 2s, .status = SceneStatus::Proposed};
    const Scene hung{.endTime = 1s, .status = SceneStatus::Proposed, .confidence = 0.25};
    const std::vector<app::Run> runs{{.scene = sure}, {.scene = hung}};
    const app::RunStatistics statistics = app::statisticsOf(runs).at(0);
    CHECK(statistics.count == 1);
    CHECK(statistics.doubtful == 1);
    CHECK(statistics.fastest == sure.endTime);
}
