#include "tests/support/catch.h"
#include "ui/picker/frame_timing.h"
#include "ui/picker/load/label_spread.h"
#include "ui/picker/picker_text.h"
#include "ui/picker/runs/short_names.h"
#include "ui/picker/scene_draft.h"
#include "ui/picker/stage_layout.h"
#include "ui/picker/strip_cells.h"

#include <random>

using namespace framelens;
using namespace framelens::ui;
using namespace std::chrono_literals;

namespace {

using Frames = std::vector<FrameNumber>;

VideoIndex indexAt(const std::vector<int>& millis) {
    VideoIndex index{.size = {1080, 2400}};
    for (const int time : millis) {
        index.times.emplace_back(std::chrono::milliseconds(time));
        index.stamps.push_back(time);
    }
    return index;
}

Frames framesOf(const StripCells& cells) {
    Frames frames;
    frames.reserve(cells.count());
    for (int cell = 0; cell < cells.count(); ++cell) {
        frames.push_back(cells.frameIn(cell));
    }
    return frames;
}

/// Blocks of 5, 1, 2 and 4 frames.
const Folding folding{.frameCount = 12, .blockStarts = {0, 5, 6, 8}};

} // namespace

TEST_CASE("the strip shows each block's ends and opens one block at a time") {
    StripCells cells(folding);
    CHECK(framesOf(cells) == Frames{0, 4, 5, 6, 7, 8, 11});
    CHECK(cells.foldAround(0) == Fold{1, 3});
    CHECK(cells.foldAround(4) == Fold{1, 3});
    CHECK(cells.foldAround(8) == Fold{9, 10});
    CHECK_FALSE(cells.foldAround(5));
    CHECK_FALSE(cells.foldAround(7));
    CHECK(cells.frameIn(cells.cellOf(10)) == 8);

    cells.toggle(11);
    CHECK(framesOf(cells) == Frames{0, 4, 5, 6, 7, 8, 9, 10, 11});
    cells.toggle(2);
    cells.toggle(9);
    cells.toggle(6);
    CHECK(framesOf(cells) == Frames{0, 1, 2, 3, 4, 5, 6, 7, 8, 11});
}

TEST_CASE("stepping by kept frames leaves a block by its nearer end") {
    CHECK(keptAfter(&folding, 2) == 4);
    CHECK(keptBefore(&folding, 2) == 0);
    CHECK(keptAfter(&folding, 8) == 11);
    CHECK(keptAfter(&folding, 11) == 11);
    CHECK(keptBefore(&folding, 0) == 0);
    CHECK(keptAfter(nullptr, 2) == 3);
}

TEST_CASE("a second is counted in time and crosses a still screen") {
    const VideoIndex index = indexAt({0, 17, 33, 3033, 3050});
    CHECK(frameAfter(index, 0, 1s) == 2);
    CHECK(frameAfter(index, 2, 1s) == 3);
    CHECK(frameAfter(index, 4, 1s) == 4);
    CHECK(frameAfter(index, 4, -1s) == 2);
    CHECK(frameAfter(index, 2, -1s) == 0);
}

TEST_CASE("the subtitle tells a constant frame rate from a variable one") {
    const auto subtitle = [](const std::vector<int>& millis, const Folding* with = nullptr) {
        return videoSubtitle(indexAt(millis), with).toStdString();
    };
    const Folding oneBlock{.frameCount = 4, .blockStarts = {0}};
    CHECK(subtitle({0, 33, 67, 100}, &oneBlock) ==
          "1080 × 2400 · constant 30 fps · 4 frames, 2 kept");
    CHECK(subtitle({0, 17, 33, 3033}) == "1080 × 2400 · variable frame rate · 4 frames");
    CHECK(subtitle({0}) == "1080 × 2400 · 1 frame");
}

TEST_CASE("a scene's margin is the longer gap, and unlike gaps are both stated") {
    const VideoIndex index = indexAt({0, 17, 34, 3034, 3051});
    CHECK(resolutionText(index, {1, 4}).margin == "± 17");
    CHECK(resolutionText(index, {1, 3}).margin == "± 3,000");
    CHECK(resolutionText(index, {1, 4}).gaps.isEmpty());
    CHECK(resolutionText(index, {1, 3}).gaps.contains("17 ms apart at the start\nand 3,000 ms"));
    CHECK(resolutionText(index, {0, 1}).gaps.contains("nothing earlier is shown"));
    CHECK(frameTimeText(index, 3).toStdString() == "3.034 s · 3,000 ms since the last");
}

TEST_CASE("a draft takes its marks in either order but never an end before its start") {
    const SceneDraft ended = *SceneDraft().marked(Mark::End, 10);
    CHECK_FALSE(ended.isComplete());
    CHECK_FALSE(ended.marked(Mark::Start, 11));
    const SceneDraft whole = *ended.marked(Mark::Start, 4);
    CHECK(whole.isComplete());
    CHECK_FALSE(whole.marked(Mark::End, 3));
}

TEST_CASE("a draft follows its scene and not another on the same frames") {
    const std::vector<Scene> before{{2, 5, "a"}, {2, 5, "b"}};
    const SceneDraft draft(before[1]);
    const std::vector<Scene> renamed{{2, 5, "a"}, {2, 5, "c"}};
    const std::vector<Scene> moved{{2, 5, "a"}, {3, 5, "b"}};
    const std::vector<Scene> removed{{2, 5, "a"}};
    CHECK(draft.following(before, renamed) == SceneDraft(renamed[1]));
    CHECK(draft.following(before, moved).frame(Mark::Start) == 3);
    CHECK(draft.following(before, removed).isEmpty());
}

TEST_CASE("a draft stays on its picture when the index loses a frame") {
    const SceneDraft draft = *SceneDraft().marked(Mark::Start, 3);
    const SceneDraft after = draft.renumbered(indexAt({0, 10, 20, 30}), indexAt({0, 20, 30}));
    CHECK(after.frame(Mark::Start) == 2);
    CHECK_FALSE(after.frame(Mark::End));
}

TEST_CASE("a default scene name is never taken") {
    CHECK(freeSceneName({}) == "Scene 1");
    CHECK(freeSceneName(std::vector<Scene>{{0, 1, "Scene 2"}}) == "Scene 3");
}

TEST_CASE("the three frames stay apart and inside the stage for any shape") {
    const QSize area =
        GENERATE(QSize(700, 360), QSize(980, 560), QSize(1900, 1100), QSize(700, 900));
    const QSizeF shape = GENERATE(QSizeF(9, 20), QSizeF(1, 1), QSizeF(16, 9), QSizeF(32, 9));
    const StageLayout layout = arrangeStage(area, shape, {.caption = 22, .button = 40});
    CAPTURE(area.width(), area.height(), shape.width());
    for (const QRect& part : {layout.start, layout.current, layout.end}) {
        CHECK(QRect({}, area).contains(part));
    }
    CHECK_FALSE(layout.start.intersects(layout.current));
    CHECK_FALSE(layout.end.intersects(layout.current));
    CHECK_FALSE(layout.start.intersects(layout.end));
}

TEST_CASE("portrait frames stand in a row and landscape marks are stacked") {
    const StageLayout portrait = arrangeStage({980, 560}, {9, 20}, {22, 40});
    CHECK(portrait.current.height() == 560);
    CHECK(portrait.start.right() < portrait.current.left());
    const StageLayout landscape = arrangeStage({980, 560}, {16, 9}, {22, 40});
    CHECK(landscape.current.width() > 700);
    CHECK(landscape.start.bottom() < landscape.end.top());
}

TEST_CASE("Labels stay where they are wanted, or share the way apart") {
    const std::vector<LabelPlace> wanted{{5, 40}, {200, 60}, {200, 60}, {400, 20}};
    const std::vector<LabelPlace> places = spreadLabels(wanted, 500, 10);
    CHECK(places[0].centre == 20);
    CHECK(places[1].centre == 165);
    CHECK(places[2].centre == 235);
    CHECK(places[3].centre == 400);
}

TEST_CASE("Labels never overlap or leave their room") {
    std::mt19937 random(6);
    const auto upTo = [&](double most) { return std::uniform_real_distribution(0., most)(random); };
    for (int round = 0; round < 500; ++round) {
        const double room = 150 + upTo(700);
        std::vector<LabelPlace> wanted(1 + round % 7);
        for (LabelPlace& label : wanted) {
            label = {upTo(room), 30 + upTo(90)};
        }
        std::ranges::sort(wanted, {}, &LabelPlace::centre);
        double free = 0;
        for (const LabelPlace& place : spreadLabels(wanted, room, 10)) {
            REQUIRE(place.centre - place.width / 2 >= free - 1e-6);
            REQUIRE(place.centre + place.width / 2 <= room + 1e-6);
            free = place.centre + place.width / 2 + 10;
        }
    }
}

TEST_CASE("long names are cut to what tells them apart, and no number is cut") {
    const auto shortened = [](const QStringList& names) {
        return ui::shortNames(names).join('|').toStdString();
    };
    CHECK(shortened({"run-1", "run-2"}) == "run-1|run-2");
    CHECK(shortened({"Screen_Recording_154944_Shop", "Screen_Recording_154958_Shop", "a"}) ==
          "…154944_S…|…154958_S…|a");
    CHECK(shortened({"a cold launch, take 1", "a cold launch, take 11"}) == "… 1|… 11");
    CHECK(shortened({"10.12 release candidate", "10.12 release candidate"}) == "10.12…|10.12…");
}
