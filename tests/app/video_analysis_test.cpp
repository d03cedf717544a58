#include "framelens/app/video.h"
#include "framelens/core/error.h"
#include "framelens/media/picture_codec.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/temp_folder.h"

#include <algorithm>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using std::filesystem::path;

namespace {

using Numbers = std::vector<FrameNumber>;

Numbers framesOf(const std::vector<Thumbnail>& thumbnails) {
    Numbers frames(thumbnails.size());
    std::ranges::transform(thumbnails, frames.begin(), &Thumbnail::frame);
    return frames;
}

Session addVideo(store::Library& library, const path& file) {
    const auto video = std::make_shared<Video>(app::openVideo(file));
    const Session session{.origin = {.path = file, .format = "video"}, .video = video};
    return library.load(library.add({.content = {session}, .fingerprint = video->fingerprint}).id);
}

} // namespace

TEST_CASE("A launch folds into its still stretches") {
    const TempFolder folder;
    const path file = makeLaunchClip(folder / "launch.mp4");
    const VideoAnalysis analysis = app::analyseVideo(file, {.thumbnails = true, .md5 = true});

    CHECK(analysis.index.verified);
    CHECK(analysis.index.times.at(LaunchClip::content) - analysis.index.times[LaunchClip::touch] ==
          1500ms);
    CHECK(analysis.folding.blockStarts == Numbers{0, LaunchClip::touch, LaunchClip::splash,
                                                  LaunchClip::blank, LaunchClip::content});
    CHECK(framesOf(analysis.thumbnails) == Numbers{0, 14, 15, 20, 21, 44, 45, 59, 60, 89});
    CHECK(media::decodePicture(analysis.thumbnails.at(0).jpeg).size == Size{108, 192});
    CHECK(analysis.md5.size() == LaunchClip::frames);

    const VideoAnalysis plain = app::analyseVideo(file, {});
    CHECK(plain.folding == analysis.folding);
    CHECK(plain.thumbnails.empty());
    CHECK(plain.md5.empty());
}

TEST_CASE("Thumbnails show their own frames, and thin out evenly to fit the budget") {
    const TempFolder folder;
    const std::vector<Thumbnail> thumbnails =
        app::analyseVideo(makeNumberedClip(folder / "clip.mp4", {.frames = 100}),
                          {.thumbnails = true, .thumbnailBudget = 20'000})
            .thumbnails;
    REQUIRE(thumbnails.size() > 4);
    const FrameNumber step = thumbnails[1].frame;
    CHECK(step > 1);
    CHECK(thumbnails.back().frame + step >= 100);

    std::size_t bytes = 0;
    FrameNumber expected = 0;
    for (const Thumbnail& thumbnail : thumbnails) {
        CHECK(thumbnail.frame == expected);
        CHECK(numberIn(media::decodePicture(thumbnail.jpeg)) == expected);
        bytes += thumbnail.jpeg.size();
        expected += step;
    }
    CHECK(bytes <= 20'000);
}

TEST_CASE("Analysis reports rising progress and can be cancelled") {
    const TempFolder folder;
    const path file = makeLaunchClip(folder / "launch.mp4");
    std::vector<double> progress;
    app::analyseVideo(file, {}, Task({}, [&](double done) { progress.push_back(done); }));
    REQUIRE(progress.size() > 10);
    CHECK(std::ranges::is_sorted(progress));
    CHECK(progress.back() == 1);

    std::stop_source stop;
    int reports = 0;
    const Task stopsAtOnce(stop.get_token(), [&](double) {
        ++reports;
        stop.request_stop();
    });
    CHECK_THROWS_AS(app::analyseVideo(file, {}, stopsAtOnce), Cancelled);
    CHECK(reports == 1);
    CHECK_THROWS_AS(app::analyseVideo(folder / "missing.mp4", {}), Error);
}

TEST_CASE("A stored video is analysed once") {
    const TempFolder folder;
    store::Library library(folder / "library.db");
    const Session session = addVideo(library, makeLaunchClip(folder / "launch.mp4"));
    const Folding folding = app::analyseStoredVideo(library, session, {});
    CHECK(folding.blockStarts.size() == 5);
    CHECK(library.load(session.id).video->index.verified);
    CHECK(library.thumbnail(session.id, LaunchClip::touch).has_value());

    std::filesystem::remove(folder / "launch.mp4");
    CHECK(app::analyseStoredVideo(library, session, {}) == folding);
    CHECK_THROWS_WITH(app::analyseStoredVideo(library, session, {DedupMode::Md5}),
                      containsText("moved or deleted"));
    CHECK_THROWS_WITH(app::analyseStoredVideo(library, Session{}, {}), containsText("no video"));
}

TEST_CASE("A moved video is relinked, and another in its place is refused") {
    const TempFolder folder;
    store::Library library(folder / "library.db");
    const Session session = addVideo(library, makeLaunchClip(folder / "launch.mp4"));
    std::filesystem::rename(folder / "launch.mp4", folder / "moved.mp4");
    const path other = makeNumberedClip(folder / "launch.mp4");
    CHECK_THROWS_WITH(app::requireVideoFile(*session.video), containsText("has changed"));
    CHECK_THROWS_WITH(app::relinkVideo(library, session, other),
                      containsText("not the session's video"));

    app::relinkVideo(library, session, folder / "moved.mp4");
    const Session relinked = library.load(session.id);
    CHECK(relinked.video->path == folder / "moved.mp4");
    CHECK_NOTHROW(app::requireVideoFile(*relinked.video));
}
