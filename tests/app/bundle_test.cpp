#include "framelens/app/bundle.h"
#include "framelens/app/edit.h"
#include "framelens/app/import.h"
#include "framelens/app/review.h"
#include "framelens/app/sides.h"
#include "framelens/app/video.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/temp_folder.h"

#include <future>

using namespace framelens;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr SessionId first{1};

void change(store::Library& library, const std::function<void(Annotations&)>& edit) {
    const Session session = library.load(first);
    Annotations after = session.annotations;
    edit(after);
    app::saveEdit(library, session, after);
}

app::ImportReport take(store::Library& library, const fs::path& path,
                       const app::ImportOptions& options = {}) {
    return app::importPaths(library, {&path, 1}, options);
}

std::string warningsOf(const app::ImportReport& report) {
    std::string text;
    for (const Problem& problem : report.warnings) {
        text += problem.text() + "\n";
    }
    return text;
}

struct Bundling {
    test::TempFolder folder;
    store::Library here{folder / "here.framelens"};
    store::Library there{folder / "there.framelens"};
    fs::path file = folder / "bundle.framelens";
    /// 2 s at 25 FPS, then 3 s at 50.
    fs::path capture = folder.write("run.csv", test::frameTimesCsv({{50, 40}, {150, 20}}));

    void send(const app::BundleOptions& options = {}) {
        app::exportBundle(here, {&first, 1}, file, options);
    }
};

struct WithClip : Bundling {
    fs::path clip = test::makeNumberedClip(folder / "clip.mp4");
    Video video = *here.load(take(here, clip).sessions.at(0).id).video;

    Scene scene(const char* name, FrameNumber start, FrameNumber end,
                SceneStatus status = SceneStatus::Confirmed) const {
        Scene made = app::sceneBetween(video, start, end, name);
        made.status = status;
        return made;
    }
};

} // namespace

TEST_CASE_METHOD(Bundling, "a bundle is known by content, and comes in once") {
    take(here, capture, {.labels = {.app = "Shop", .tags = {"own"}}});
    send();
    fs::create_directories(folder / "jobs/1");
    fs::copy(file, folder / "jobs/1/result.bin");
    fs::copy(file, folder / "jobs/again.csv");

    const app::ImportReport report =
        take(there, folder / "jobs", {.labels = {.device = "Pixel", .tags = {"farm"}}});
    CHECK((report.sessions.size() == 2 && report.refused.empty() && report.skipped.empty()));
    REQUIRE(there.list().size() == 1);
    CHECK(there.summary(first).labels == Labels{"run", "Shop", "", "Pixel", "", {"farm", "own"}});
    CHECK(there.summary(first).metrics.at("average_fps") == 40);
    CHECK_FALSE(take(there, capture).sessions.at(0).isNew);
}

TEST_CASE_METHOD(Bundling, "merging adds what is new, keeps what differs, and measures again") {
    take(here, capture, {.labels = {.app = "Shop", .version = "2", .tags = {"a"}}});
    take(there, capture, {.labels = {.version = "1", .tags = {"b"}}});
    change(here, [](Annotations& theirs) {
        theirs.note = "Theirs.";
        theirs.markers = {{{0s, 2s}, "Loading", true}, {{2s, 4s}, "Boss"}};
    });
    change(there, [](Annotations& ours) {
        ours.note = "Ours.";
        ours.markers = {{{3s, 5s}, "Boss"}};
    });
    send();

    CHECK_THAT(warningsOf(take(there, file)),
               containsText(R"(keeps its version, "1"; the bundle has "2")") &&
                   containsText("keeps its marker \"Boss\"") && containsText("now leaves"));
    const SessionRecord merged = there.records({&first, 1})[0];
    CHECK(merged.annotations.labels == Labels{"run", "Shop", "1", "", "", {"a", "b"}});
    CHECK(merged.annotations.note == "Ours.\n\nTheirs.");
    CHECK(merged.annotations.markers ==
          std::vector<Marker>{{{0s, 2s}, "Loading", true}, {{3s, 5s}, "Boss"}});
    CHECK(merged.figures.metrics.at("average_fps") == 50);
    CHECK(merged.figures.markers.at(0).metrics.at("average_fps") == 25);

    const std::int64_t revision = there.revision();
    take(there, file);
    CHECK(there.revision() == revision);
}

TEST_CASE_METHOD(WithClip, "merging loses no pick, and counts no run twice") {
    using enum SceneStatus;
    take(there, clip);
    change(here, [&](Annotations& theirs) {
        theirs.scenes = {scene("Launch", 1, 9), scene("Tap", 12, 15),
                         scene("Scene 3", 21, 24, Proposed), scene("Quit", 40, 45)};
    });
    change(there, [&](Annotations& ours) {
        ours.scenes = {scene("Launch", 1, 8), scene("Scene 2", 12, 16, Proposed),
                       scene("Pay", 20, 25)};
    });
    send();
    take(there, file);
    take(there, file);

    std::string scenes;
    for (const Scene& each : there.summary(first).scenes) {
        scenes += each.name + " to " + std::to_string(each.endFrame) +
                  (each.status == Confirmed ? "; " : " out; ");
    }
    CHECK(scenes == "Launch to 8; Launch (bundle) to 9 out; Tap to 15; Pay to 25; Quit to 45; ");
}

TEST_CASE_METHOD(WithClip, "a video travels if asked, to a place of the library's choosing") {
    change(here, [&](Annotations& picked) { picked.scenes = {scene("Launch", 3, 33)}; });
    const std::string content = test::readFile(clip);
    const fs::path light = folder / "light.framelens";
    CHECK(app::exportBundle(here, {&first, 1}, light).videosLeftOut == 1);
    send({.videos = true});
    CHECK_THROWS_WITH(app::exportBundle(here, {&first, 1}, clip), containsText("was made from"));
    fs::remove(clip);
    CHECK_THROWS_WITH(send({.videos = true}), containsText("moved or deleted"));

    CHECK_THAT(warningsOf(take(there, light)), containsText("came without its video"));
    CHECK(there.summary(first).scenes.at(0).responseTime() == 1s);
    CHECK(there.thumbnail(first, 33).has_value());

    take(there, file);
    const fs::path unpacked = there.load(first).video->path;
    CHECK(unpacked.parent_path() == folder / "there.framelens-videos");
    CHECK((test::readFile(unpacked) == content));
    CHECK_FALSE(fs::exists(clip));

    fs::path temporary;
    {
        const app::Side side = app::readSide(file, {});
        REQUIRE(side.members.size() == 1);
        CHECK(side.members[0].record.id == SessionId{});
        CHECK(side.members[0].record.annotations == here.load(first).annotations);
        temporary = side.members[0].open({}).session.video->path;
        CHECK((test::readFile(temporary) == content));
    }
    CHECK_FALSE(fs::exists(temporary.parent_path()));
}

TEST_CASE_METHOD(WithClip, "a bundle leads to no file outside itself, not even its own video") {
    send();
    CHECK_THAT(warningsOf(take(there, file)), containsText("came without its video"));
    CHECK(there.load(first).video->path == file / clip.filename());
    CHECK(app::readSide(file, {}).members.at(0).open({}).session.video->path != clip);
    take(there, clip);
    CHECK(there.load(first).video->path == clip);
}

TEST_CASE_METHOD(Bundling, "a damaged bundle changes nothing, and fails a side") {
    take(here, capture);
    send();
    fs::resize_file(file, fs::file_size(file) - 1);
    const app::ImportReport report = take(there, file);
    REQUIRE(report.refused.size() == 1);
    CHECK(report.refused[0].file == file);
    CHECK(there.revision() == 0);
    CHECK_THROWS_WITH(app::readSide(folder.path(), {}), containsText("The bundle is damaged"));
}

TEST_CASE_METHOD(Bundling, "jobs may import overlapping bundles into one library at once") {
    constexpr int jobs = 4;
    take(here, capture);
    std::vector<fs::path> bundles;
    for (int job = 0; job < jobs; ++job) {
        const std::string name = std::to_string(job);
        const fs::path own = folder.write(name + ".csv", test::frameTimesCsv({{100 + job, 20}}));
        change(here, [&](Annotations& common) { common.labels.tags = {name}; });
        const std::array ids{first, take(here, own).sessions.at(0).id};
        app::exportBundle(here, ids, bundles.emplace_back(folder / name));
    }
    std::vector<std::future<std::size_t>> refusals;
    refusals.reserve(bundles.size());
    for (const fs::path& bundle : bundles) {
        refusals.push_back(std::async(std::launch::async, [&] {
            store::Library library(there.file());
            return take(library, bundle).refused.size();
        }));
    }
    for (std::future<std::size_t>& refused : refusals) {
        CHECK(refused.get() == 0);
    }
    CHECK(there.list().size() == jobs + 1);
    CHECK(there.summary(first).labels.tags == std::vector<std::string>{"0", "1", "2", "3"});
}
