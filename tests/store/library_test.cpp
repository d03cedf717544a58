#include "framelens/core/error.h"
#include "tests/store/fixtures.h"
#include "tests/support/catch.h"

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;

namespace {

struct Fixture {
    TempFolder folder;
    store::Library library{folder / "new folder/library.framelens"};
};

struct WithSession : Fixture {
    SessionId id = library.add(randomSession(1)).id;
    Annotations original = library.load(id).annotations;
    int summaries = 0;

    /// An edit by someone who last saw `original`.
    Annotations edit(const std::function<void(Annotations&)>& change) {
        Annotations after = original;
        change(after);
        return library.edit(id, original, after, [this](const Annotations& merged) {
            ++summaries;
            return Figures{.metrics = {{"hz", merged.choices.refreshHz.value_or(0)}}};
        });
    }
};

} // namespace

TEST_CASE_METHOD(Fixture, "random sessions come back exactly, from another connection") {
    for (unsigned seed = 0; seed < 12; ++seed) {
        const store::NewSession given = randomSession(seed, seed == 0 ? 70'000 : 1 + 40 * seed);
        const Session& expected = given.content.session;
        const Session loaded = store::Library(library.file()).load(library.add(given).id);
        CAPTURE(seed);
        CHECK(*loaded.capture == *expected.capture);
        CHECK(*loaded.video == *expected.video);
        CHECK(loaded.origin == expected.origin);
        CHECK(loaded.annotations == expected.annotations);
        CHECK(loaded.view == expected.view);
    }
}

TEST_CASE_METHOD(Fixture, "screenshots outlive their files") {
    store::NewSession given = randomSession(1);
    addScreenshots(given, folder, 3);
    const SessionId id = library.add(given).id;
    std::filesystem::remove(folder / "2.png");
    const Bytes image = library.screenshot(id, 2);
    CHECK(std::string(image.begin(), image.end()) == "picture 2");
    CHECK(library.load(id).screenshotTimes == std::vector<Nanos>{0s, 1s, 2s});
    CHECK_THROWS_AS(library.screenshot(id, 3), Error);
}

TEST_CASE_METHOD(Fixture, "the list gives each session its own tags, metrics and scenes") {
    store::NewSession video = randomSession(2);
    video.content.session.capture = nullptr;
    video.content.session.annotations = {};
    video.figures = {};
    const store::NewSession full = randomSession(1);
    library.add(video);
    library.add(full);

    const std::vector<SessionSummary> list = library.list();
    REQUIRE(list.size() == 2);
    CHECK(list[0] == SessionSummary{.id = list[0].id,
                                    .format = "csv",
                                    .importedAt = list[0].importedAt,
                                    .length = 100ms,
                                    .hasVideo = true});
    CHECK(list[1].hasCapture);
    CHECK(list[1].labels == full.content.session.annotations.labels);
    CHECK(list[1].scenes == full.content.session.annotations.scenes);
    CHECK(list[1].metrics == full.figures.metrics);
    CHECK(list[1] == library.summary(list[1].id));
    CHECK(askSql(library.file(), "SELECT min(metrics_version) FROM sessions") ==
          std::to_string(summaryMetricsVersion));
}

TEST_CASE_METHOD(WithSession, "the same content twice is one session, left as it was") {
    store::NewSession again = randomSession(1);
    again.content.session.annotations.labels.app = "Other";
    const store::Added added = library.add(again);
    CHECK_FALSE(added.isNew);
    CHECK(added.id == id);
    CHECK(library.find("seed 1") == id);
    CHECK_FALSE(library.find("seed 2"));
    CHECK(library.load(id).annotations == original);
}

TEST_CASE_METHOD(Fixture, "removal frees every row and the space, but not the id") {
    store::NewSession given = randomSession(1);
    addScreenshots(given, folder, 4, std::string(500'000, 'x'));
    given.analysis = {.index = indexOf({0, 10}), .folding = {{}, 2, {0}}, .thumbnails = {{0, {1}}}};
    const SessionId id = library.add(given).id;
    const auto bytesOnDisk = [&] {
        return std::filesystem::file_size(library.file()) +
               std::filesystem::file_size(library.file().string() + "-wal");
    };
    REQUIRE(bytesOnDisk() > 2'000'000);

    library.remove(id);
    CHECK(bytesOnDisk() < 200'000);
    CHECK(countRows(library.file()) == 0);
    CHECK_THROWS_WITH(library.load(id), containsText("no session 1"));
    CHECK_THROWS_AS(library.remove(id), Error);
    CHECK_THROWS_AS(library.saveView(id, {}), Error);
    CHECK(library.add(given).id != id);
}

TEST_CASE_METHOD(WithSession, "any text is kept as text") {
    using namespace std::string_literals;
    const std::string text = GENERATE("'); DROP TABLE sessions;--"s, "1.10"s, "a\0b\n\xFF%*?"s);
    const Annotations saved = edit([&](Annotations& annotations) {
        annotations.labels = {text, text, text, text, text, {text}};
        annotations.markers = {{{0s, 1s}, text}};
        annotations.scenes = {{0, 1, text, 0ms, 10ms}};
    });
    CHECK(saved.labels.version == text);
    CHECK(library.load(id).annotations == saved);
    CHECK(library.list().at(0).labels == saved.labels);
}

TEST_CASE_METHOD(WithSession, "two writers' edits merge by field and by item") {
    edit([](Annotations& first) {
        first.labels.app = "Mall";
        first.labels.tags = {"b", "c"};
        first.choices.profile.reset();
        first.markers[1].name = "Dragon";
        first.scenes.push_back({0, 1, "tap", 0ms, 10ms});
    });
    const Annotations merged = edit([](Annotations& second) {
        second.labels.device = "Galaxy";
        second.labels.tags.emplace_back("d");
        second.choices.refreshHz = 90;
        second.markers.push_back({{3s, 4s}, "End"});
        second.scenes = {{1, 4, "launch", 10ms, 100ms}};
    });
    CHECK(merged.labels == Labels{"Run", "Mall", "1.10", "Galaxy", "Checkout", {"b", "c", "d"}});
    CHECK(merged.choices == Choices{"overlay", std::nullopt, 90});
    CHECK(merged.markers ==
          std::vector<Marker>{{{0s, 1s}, "Menu", true}, {{1s, 2s}, "Dragon"}, {{3s, 4s}, "End"}});
    CHECK(merged.scenes ==
          std::vector<Scene>{{0, 1, "tap", 0ms, 10ms}, {1, 4, "launch", 10ms, 100ms}});
    CHECK(library.load(id).annotations == merged);
}

TEST_CASE_METHOD(WithSession, "the later of two scenes of one name wins, but not in one edit") {
    edit([](Annotations& first) { first.scenes.push_back({0, 1, "tap"}); });
    const Annotations merged = edit([](Annotations& second) { second.scenes = {{0, 2, "tap"}}; });
    CHECK(merged.scenes == std::vector<Scene>{{0, 2, "tap"}});
    CHECK_THROWS_WITH(edit([](Annotations& both) { both.scenes.push_back({0, 2, "launch"}); }),
                      containsText("already a scene"));
}

TEST_CASE_METHOD(WithSession, "metrics are worked out again only when they can have changed") {
    edit([](Annotations& renamed) { renamed.markers[0].name = "Loading"; });
    CHECK(summaries == 0);
    edit([](Annotations& excluded) { excluded.markers[1].excluded = true; });
    CHECK(summaries == 1);
    edit([](Annotations& faster) { faster.choices.refreshHz = 120; });
    CHECK(library.summary(id).metrics == SummaryMetrics{{"hz", 120}});
}

TEST_CASE_METHOD(WithSession, "the revision follows edits, but not the view") {
    const store::Library other(library.file());
    const std::int64_t before = other.revision();
    const ViewState view{"fps", {{1s, 2s}}, std::nullopt, 1500ms, 3, 1, {DedupMode::Ssim, 1, true}};
    library.saveView(id, view);
    edit([](Annotations&) {});
    CHECK(other.load(id).view == view);
    CHECK(other.revision() == before);

    library.setVideoPath(id, "/moved.mp4");
    const std::int64_t relinked = other.revision();
    CHECK(relinked > before);
    library.remove(id);
    CHECK(other.revision() > relinked);
}

TEST_CASE_METHOD(WithSession, "foldings are kept for each setting") {
    const VideoIndex index = library.load(id).video->index;
    const Folding loose{{DedupMode::Ssim, 0.5}, 5, {0}};
    const Folding strict{{DedupMode::Ssim, 0.99}, 5, {0, 2, 3}};
    for (const Folding& folding : {loose, strict, strict}) {
        library.saveAnalysis(id, {index, folding, {{folding.blockStarts.back(), {7}}}});
    }
    CHECK(library.folding(id, loose.settings) == loose);
    CHECK(library.folding(id, strict.settings) == strict);
    CHECK_FALSE(library.folding(id, {}));
    CHECK(library.thumbnail(id, 0) == Bytes{7});
    CHECK_FALSE(library.thumbnail(id, 1));
}

TEST_CASE_METHOD(WithSession, "scenes follow their pictures when a full decode renumbers them") {
    const Folding old{{DedupMode::Md5}, 5, {0}};
    library.saveAnalysis(
        id, {library.load(id).video->index, old, {{1, {1}}, {2, {2}}, {3, {3}}}, {}, {9}});
    edit([](Annotations& annotations) { annotations.scenes[0].firstChangeFrame = 2; });

    library.saveAnalysis(id, {indexOf({110, 130, 160, 200}), {{}, 4, {0}}});
    CHECK(library.load(id).annotations.scenes ==
          std::vector<Scene>{{0, 2, "launch", 0ms, 50ms, 30ms, 1, 1}});
    CHECK(library.trace(id).empty());
    CHECK(library.thumbnail(id, 0) == Bytes{1});
    CHECK(library.thumbnail(id, 2) == Bytes{3});
    CHECK_FALSE(library.thumbnail(id, 1));
    CHECK_FALSE(library.folding(id, old.settings));
}

TEST_CASE_METHOD(WithSession, "a decision outranks a proposal of its name or place, in any order") {
    const Scene pick{3, 4, "tap"};
    Scene proposal = GENERATE(Scene{0, 0, "tap"}, Scene{3, 4, "Scene 1"});
    proposal.status = SceneStatus::Proposed;
    const bool pickIsFirst = GENERATE(true, false);
    for (const Scene& scene : {pickIsFirst ? pick : proposal, pickIsFirst ? proposal : pick}) {
        edit([&](Annotations& annotations) { annotations.scenes.push_back(scene); });
    }
    CHECK(library.summary(id).scenes == std::vector{original.scenes[0], pick});
}

TEST_CASE_METHOD(WithSession, "a decision can be undone, but not withdrawn by one who missed it") {
    const Annotations confirmed = original;
    const Annotations proposed =
        edit([](Annotations& undone) { undone.scenes[0].status = SceneStatus::Proposed; });
    CHECK(proposed.scenes.at(0).status == SceneStatus::Proposed);

    library.revise(id, [&](Annotations& stored) { stored = confirmed; }, {});
    original = proposed;
    CHECK(edit([](Annotations& stale) { stale.scenes.clear(); }) == confirmed);
}

TEST_CASE_METHOD(WithSession, "areas and the capture rate merge, and queries get real times") {
    edit([](Annotations& first) {
        first.areas = {{0, 0, 1, 0.1}};
        first.captureHz = 240;
        first.scenes[0].timeScale = 0.25;
    });
    const Annotations merged = edit([](Annotations& second) { second.areas = {{0, 0.9, 1, 0.1}}; });
    CHECK(merged.areas.size() == 2);
    CHECK(merged.captureHz == 240.0);
    CHECK(askSql(library.file(), "SELECT response_ms FROM scenes") == "12.5");
}

TEST_CASE_METHOD(Fixture, "a trace is kept compressed until an analysis brings another") {
    store::NewSession session = randomSession(1);
    VideoAnalysis analysis{.index = session.content.session.video->index,
                           .folding = {{}, 5, {0}},
                           .trace = Bytes(100'000, 7)};
    session.analysis = analysis;
    const SessionId id = library.add(session).id;
    analysis.trace.clear();
    library.saveAnalysis(id, analysis);
    CHECK(library.trace(id) == Bytes(100'000, 7));
    CHECK(askSql(library.file(), "SELECT length(data) < 1000 FROM traces") == "1");

    runSql(library.file(), "UPDATE traces SET data = substr(data, 1, length(data) - 1)");
    CHECK_THROWS_WITH(library.trace(id), containsText("checksum"));
    analysis.trace = {1, 2};
    library.saveAnalysis(id, analysis);
    CHECK(library.trace(id) == Bytes{1, 2});
}

TEST_CASE_METHOD(WithSession, "summaries of an older version are found and replaced") {
    const SessionId stored = library.list().at(0).id;
    CHECK(library.outdatedSummaries().empty());
    askSql(library.file(), "UPDATE sessions SET metrics_version = 0 RETURNING id");
    CHECK(library.outdatedSummaries() == std::vector{stored});
    library.resummarise(stored,
                        [](const Annotations&) { return Figures{.metrics = {{"frames", 7}}}; });
    CHECK(library.summary(stored).metrics == SummaryMetrics{{"frames", 7}});
    CHECK(library.outdatedSummaries().empty());
}
