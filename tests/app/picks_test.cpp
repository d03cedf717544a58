#include "framelens/app/edit.h"
#include "framelens/app/picks.h"
#include "tests/support/catch.h"

using namespace framelens;
using namespace std::chrono_literals;

namespace {

/// 100 frames at 10 FPS.
Video video() {
    Video made;
    for (int frame = 0; frame < 100; ++frame) {
        made.index.times.emplace_back(frame * 100ms);
    }
    return made;
}

Scene proposal(FrameNumber start, FrameNumber end, const std::string& name = "Launch") {
    Scene scene = app::sceneBetween(video(), start, end, name);
    scene.status = SceneStatus::Proposed;
    scene.confidence = 0.4;
    scene.reason = "No touch.";
    scene.firstChangeFrame = start + 2;
    return scene;
}

SessionSummary recording(int id, const std::string& version, std::vector<Scene> scenes) {
    return {.id = SessionId{id},
            .labels = {.version = version},
            .hasVideo = true,
            .scenes = std::move(scenes)};
}

} // namespace

TEST_CASE("picks: a correction confirms, and keeps only a first change that is still inside") {
    const Scene earlier = app::corrected(proposal(20, 40), video(), 15, 40, 20);
    CHECK(earlier.status == SceneStatus::Confirmed);
    CHECK(earlier.reason.empty());
    CHECK(earlier.firstChangeFrame == 22);
    CHECK(earlier.responseTime() == 1250ms);
    CHECK_FALSE(app::corrected(proposal(20, 40), video(), 23, 40, {}).firstChangeFrame);

    const Scene aside = app::corrected(app::excluded(earlier, "advert"), video(), 15, 30, {});
    CHECK(aside.status == SceneStatus::Excluded);
    CHECK(aside.reason == "advert");
}

TEST_CASE("picks: a start corrects a proposal only from nearby") {
    const std::vector scenes{proposal(20, 40), proposal(45, 60)};
    const auto corrects = [&](std::size_t scene, FrameNumber frame) {
        return app::correctsStart(scenes[scene], scenes, video().index, frame);
    };
    CHECK_FALSE(corrects(0, 9));
    CHECK(corrects(0, 10));
    CHECK(corrects(0, 40));
    CHECK_FALSE(corrects(0, 41));
    CHECK_FALSE(corrects(1, 39));
    CHECK(corrects(1, 40));
}

TEST_CASE("picks: a proposal's example is confirmed, and of its own version if there is one") {
    const Scene launch = app::confirmed(proposal(1, 9));
    const std::vector sessions{
        recording(1, "1.0", {launch}), recording(2, "2.0", {app::excluded(launch, "dialog")}),
        recording(3, "2.0", {launch}),
        recording(4, "2.0",
                  {proposal(1, 9), proposal(20, 29, "Launch #2"), proposal(40, 49, "Pay")})};
    const std::vector<app::SceneReference> examples = app::examplesFor(sessions, SessionId{4});
    REQUIRE(examples.size() == 1);
    CHECK(examples[0].session == SessionId{3});
    CHECK(app::examplesFor(sessions, SessionId{1}).empty());
}

TEST_CASE("picks: a run that lacks a named scene looks for it, and a loose video does not") {
    const std::vector sessions{
        recording(1, "1.0",
                  {app::confirmed(proposal(1, 9)), app::confirmed(proposal(20, 29, "Scene 2"))}),
        recording(2, "1.0", {}), recording(3, "", {})};
    const std::vector<app::SceneReference> examples = app::examplesFor(sessions, SessionId{2});
    REQUIRE(examples.size() == 1);
    CHECK(examples[0].name == "Launch");
    CHECK(app::examplesFor(sessions, SessionId{3}).empty());
}
