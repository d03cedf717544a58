#include "framelens/app/edit.h"
#include "framelens/app/frames.h"
#include "framelens/app/import.h"
#include "framelens/media/picture_codec.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/temp_folder.h"

#include <algorithm>

using namespace framelens;
using namespace std::chrono_literals;
using test::frameTimesCsv;
namespace fs = std::filesystem;

namespace {

struct Importing {
    test::TempFolder folder;
    store::Library library{folder / "library.framelens"};
    std::string capture = frameTimesCsv({{100, 20}});

    app::ImportReport importAll(const std::vector<fs::path>& paths,
                                const app::ImportOptions& options = {}, const Task& task = {}) {
        return app::importPaths(library, paths, options, task);
    }

    store::Added importOne(const fs::path& path, const app::ImportOptions& options = {}) {
        const app::ImportReport report = importAll({path}, options);
        REQUIRE(report.sessions.size() == 1);
        return report.sessions.front();
    }

    void writeScreenshot(std::string_view name, std::uint32_t colour) const {
        const Bytes png = media::encodePng({{2, 2}, std::vector(4, colour)});
        folder.write(name, std::string(png.begin(), png.end()));
    }
};

} // namespace

TEST_CASE_METHOD(Importing, "a renamed and re-saved copy is the same session") {
    const store::Added first =
        importOne(folder.write("a.csv", "frame_time_ms\n20\n30\n20\n"), {.labels = {.app = "A"}});
    const store::Added copy =
        importOne(folder.write("b.txt", "\xEF\xBB\xBF"
                                        "Frame_Time_MS\r\n20.0\r\n30.0\r\n20.0\r\n"),
                  {.labels = {.app = "B"}});
    CHECK(first.isNew);
    CHECK_FALSE(copy.isNew);
    CHECK(copy.id == first.id);
    CHECK(library.summary(first.id).labels.app == "A");
    CHECK(importOne(folder.write("c.csv", "frame_time_ms\n20\n20\n30\n")).isNew);
}

TEST_CASE_METHOD(Importing, "markers and screenshots are part of a session's content") {
    folder.write("run/frames.csv", capture);
    writeScreenshot("run/screenshots/500.png", 0xFF000000);
    CHECK(importOne(folder / "run").isNew);
    CHECK_FALSE(importOne(folder / "run").isNew);
    writeScreenshot("run/screenshots/500.png", 0xFFFFFFFF);
    CHECK(importOne(folder / "run").isNew);
    folder.write("run/markers.csv", "name,start_s,end_s\nMenu,0,1\n");
    CHECK(importOne(folder / "run").isNew);
}

TEST_CASE_METHOD(Importing, "given labels replace the source's, and the rest stay") {
    folder.write("run/frames.csv", capture);
    folder.write("run/session.json", R"({"app": "Shop", "version": "1.0"})");
    const SessionId id =
        importOne(folder / "run", {.labels = {.version = "2.0", .tags = {"z", "a", "z"}}}).id;
    const SessionSummary summary = library.summary(id);
    CHECK(summary.labels.app == "Shop");
    CHECK(summary.labels.version == "2.0");
    CHECK(summary.labels.tags == std::vector<std::string>{"a", "z"});
    CHECK(summary.metrics.at("median_fps") == 50);
}

TEST_CASE_METHOD(Importing, "a refused file does not stop a batch, whose progress only rises") {
    std::vector<double> progress;
    const app::ImportReport report =
        importAll({folder.write("a.csv", capture), folder.write("empty.csv", ""), folder / "absent",
                   folder.write("b.csv", frameTimesCsv({{9, 10}}))},
                  {}, {{}, [&](double fraction) { progress.push_back(fraction); }});
    CHECK(report.sessions.size() == 2);
    CHECK(report.refused.size() == 2);
    CHECK(std::ranges::is_sorted(progress, [](double a, double b) { return a < b - 1e-9; }));
    CHECK(progress.back() == Approx(1));
}

TEST_CASE_METHOD(Importing, "cancelling a batch keeps the sessions already stored") {
    folder.write("runs/a.csv", capture);
    folder.write("runs/b.csv", frameTimesCsv({{9, 10}}));
    std::stop_source stop;
    const app::ImportOptions options{.onStored = [&](const store::Added&) { stop.request_stop(); }};
    CHECK_THROWS_AS(importAll({folder / "runs"}, options, {stop.get_token(), {}}), Cancelled);
    CHECK(library.list().size() == 1);
    CHECK_THROWS_WITH(app::readSession(folder / "runs"), containsText("2 sessions"));
}

TEST_CASE_METHOD(Importing, "a video is analysed once, and relinked when met in a new place") {
    const SessionId id = importOne(test::makeNumberedClip(folder / "clip.mp4")).id;
    CHECK(library.load(id).video->index.verified);
    CHECK(library.folding(id, {}));
    CHECK(library.thumbnail(id, 0));

    fs::copy_file(folder / "clip.mp4", folder / "copy.mp4");
    CHECK(importAll({folder / "copy.mp4"}).warnings.empty());
    CHECK(library.load(id).video->path.filename() == "clip.mp4");

    fs::rename(folder / "clip.mp4", folder / "moved.mp4");
    CHECK_THAT(importAll({folder / "moved.mp4"}).warnings.at(0).cause, containsText("relinked"));
    CHECK(library.load(id).video->path.filename() == "moved.mp4");
}

TEST_CASE_METHOD(Importing, "a folder with an unreadable video still gives its capture") {
    const std::string clip = test::readFile(test::makeNumberedClip(folder / "whole.mp4"));
    const fs::path cut = folder.write("run/cut.mp4", clip.substr(0, clip.size() / 3));
    folder.write("run/frames.csv", capture);
    folder.write("run/session.json", "{}");

    const app::ImportReport report = importAll({folder / "run", cut});
    REQUIRE(report.sessions.size() == 1);
    CHECK(report.refused.size() == 1);
    const Session session = library.load(report.sessions[0].id);
    CHECK_FALSE(session.video);
    CHECK_THAT(session.origin.warnings.at(0), containsText("cut.mp4 was left out"));
    CHECK(report.warnings.at(0).cause == session.origin.warnings[0]);
}

TEST_CASE_METHOD(Importing,
                 "a scene is saved with its pictures, or without once the video is gone") {
    const SessionId id =
        importOne(test::makeNumberedClip(folder / "clip.mp4"), {.analyseVideos = false}).id;
    Session session = library.load(id);
    const auto save = [&](FrameNumber start, FrameNumber end, const std::string& name) {
        Annotations after = session.annotations;
        app::putScene(after, app::sceneBetween(*session.video, start, end, name));
        session.annotations = app::saveEdit(library, session, after);
    };
    save(3, 18, "open");
    CHECK(test::numberIn(media::decodePicture(library.thumbnail(id, 18).value())) == 18);

    fs::remove(folder / "clip.mp4");
    save(6, 36, "open");
    CHECK(library.summary(id).scenes ==
          std::vector<Scene>{{6, 36, "open", 200ms, 1200ms, 33'333'333ns}});
    CHECK_FALSE(library.thumbnail(id, 36));
    CHECK_THROWS_WITH(save(9, 3, "back"), containsText("comes before"));
    CHECK_THROWS_WITH(save(0, 48, "beyond"), containsText("from 0 to 47"));
}

TEST_CASE_METHOD(Importing, "a video that was only indexed is verified when frames are named") {
    const SessionId id =
        importOne(test::makeNumberedClip(folder / "clip.mp4"), {.analyseVideos = false}).id;
    CHECK_FALSE(library.folding(id, {}));
    CHECK(app::loadWithVerifiedVideo(library, id).video->index.verified);
}

TEST_CASE_METHOD(Importing, "an edit brings the summary metrics with it, or is refused whole") {
    const Session session =
        library.load(importOne(folder.write("a.csv", frameTimesCsv({{50, 40}, {50, 20}}))).id);
    Annotations after = session.annotations;
    after.markers = {{{0s, 2s}, "Loading", true}};
    after.choices.refreshHz = GENERATE(0.5, 1001, std::nan(""));
    CHECK_THROWS_WITH(app::saveEdit(library, session, after), containsText("1 to 1000 Hz"));
    CHECK(library.summary(session.id).metrics.at("frames") == 100);

    after.choices.refreshHz = 1000;
    app::saveEdit(library, session, after);
    CHECK(library.summary(session.id).metrics.at("frames") == 50);
}

TEST_CASE_METHOD(Importing, "the library's own files are never opened as captures") {
    importOne(folder.write("first.csv", capture));
    const app::ImportReport report = importAll({folder.path(), library.file()});
    CHECK(report.sessions.size() == 1);
    CHECK(report.skipped.empty());
    REQUIRE(report.refused.size() == 1);
    CHECK_THAT(report.refused[0].cause, containsText("library itself"));
}

TEST_CASE_METHOD(Importing, "a known folder says which of its choices were not taken over") {
    folder.write("run/frames.csv", capture);
    folder.write("run/session.json", R"({"refresh_hz": 60})");
    const SessionId id = importOne(folder / "run").id;
    CHECK(importAll({folder / "run"}).warnings.empty());
    folder.write("run/session.json", R"({"refresh_hz": 120, "profile": "app"})");
    CHECK_THAT(importAll({folder / "run"}).warnings.at(0).remedy,
               containsText("edit 1 --refresh 120 --profile app"));
    CHECK(library.load(id).annotations.choices.refreshHz == 60.0);
}

TEST_CASE_METHOD(Importing, "folders of runs give their names as version and app") {
    for (const int run : {1, 2, 3, 4, 5, 6}) {
        const std::string version = "1." + std::to_string((run + 1) / 2);
        folder.write("Shop/" + version + "/" + std::to_string(run) + ".csv",
                     frameTimesCsv({{run + 9, 20}}));
    }
    const auto labelsOf = [&](const fs::path& path, const Labels& given = {}) {
        const Labels labels = library.summary(importAll({path}, {given}).sessions.back().id).labels;
        return labels.app + "|" + labels.version;
    };
    CHECK(labelsOf(folder / "Shop/1.1/") == "|1.1");
    CHECK(labelsOf(folder / "Shop/1.2", {.version = "beta"}) == "|beta");
    CHECK(labelsOf(folder / "Shop") == "Shop|1.3");
}
