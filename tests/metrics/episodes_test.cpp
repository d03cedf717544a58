#include "framelens/metrics/episodes.h"
#include "tests/metrics/stream_builder.h"
#include "tests/support/catch.h"

#include <random>

using namespace framelens;
using namespace std::chrono_literals;
using metrics::Episode;
using metrics::findEpisodes;
using test::StreamBuilder;

namespace {

std::vector<Episode> dropsOf(const StreamBuilder& stream, std::optional<double> target = {},
                             const metrics::TimelineSettings& settings = {}) {
    return findEpisodes(stream.timeline(settings), target).ranked;
}

} // namespace

TEST_CASE("Drops: a lone hitch and a long sag are one each, ranked by time lost") {
    StreamBuilder stream;
    stream.steady(50, 2000).frame(100ms).frames({20}, 995).frames({40}, 750).steady(50, 2000);
    const metrics::Episodes found = findEpisodes(stream.timeline({.refreshHz = 50}));
    CHECK(found.usualFps == Approx(50));
    CHECK(found.timeLost == 15080ms);
    REQUIRE(found.ranked.size() == 2);
    CHECK(found.ranked[0].range == TimeRange{60s, 90s});
    CHECK(found.ranked[0].timeLost == 15s);
    CHECK(found.ranked[0].lowestFps == 25);
    const Episode& hitch = found.ranked[1];
    CHECK(hitch.range == TimeRange{40s, 40100ms});
    CHECK(hitch.timeLost == 80ms);
    CHECK(hitch.worstAt == 40100ms);
    CHECK(hitch.worstFrame == 2000);
    CHECK(hitch.worstFrameTime == 100ms);
    CHECK(hitch.lowestFps == 46);
}

TEST_CASE("Drops: hitches up to half a second apart are one") {
    const auto apart = [](int frames) {
        return dropsOf(StreamBuilder()
                           .steady(50, 500)
                           .frame(40ms)
                           .steady(50, frames)
                           .frame(60ms)
                           .steady(50, 500));
    };
    REQUIRE(apart(25).size() == 1);
    CHECK(apart(25)[0].timeLost == 60ms);
    CHECK(apart(25)[0].worstFrameTime == 60ms);
    CHECK(apart(26).size() == 2);
}

TEST_CASE("Drops: a steady pace has none, whatever its cadence") {
    CHECK(dropsOf(StreamBuilder().refresh(60).steady(30, 3000)).empty());
    CHECK(dropsOf(StreamBuilder().refresh(60).frames({16.667, 16.667, 33.333}, 1001)).empty());
    CHECK(dropsOf(StreamBuilder().frames({10, 40}, 1001).frame(10ms)).empty());
    CHECK(dropsOf(StreamBuilder().frame(0ms).frame(0ms)).empty());
}

TEST_CASE("Drops: a panel that slows down has none, but a refresh that it misses is one") {
    StreamBuilder stream;
    stream.refresh(120).steady(120, 600).refresh(24).steady(24, 120).refresh(60).steady(60, 300);
    CHECK(dropsOf(stream).empty());
    CHECK(dropsOf(stream, 120).empty());
    stream.refresh(120).steady(120, 60).steady(60, 1).steady(120, 60);
    REQUIRE(dropsOf(stream).size() == 1);
    CHECK(toMillis(dropsOf(stream)[0].timeLost) == Approx(1000.0 / 120));
}

TEST_CASE("Drops: noise gives none, and hides no planted hitch") {
    const unsigned seed = GENERATE(range(0U, 10U));
    CAPTURE(seed);
    std::mt19937 random(seed);
    std::normal_distribution noise(0.0, 1.0);
    StreamBuilder jittery;
    StreamBuilder unsynchronised;
    for (int frame = 0; frame < 10'000; ++frame) {
        const double wander = 1 + 0.12 * std::sin(frame / 400.0);
        jittery.frame(fromMillis(16.667 + noise(random)));
        unsynchronised.frame(fromMillis(9 * wander * std::exp(0.15 * noise(random))));
    }
    for (StreamBuilder* stream : {&jittery, &unsynchronised}) {
        CHECK(dropsOf(*stream).empty());
        const std::vector<Episode> drops = dropsOf(stream->frame(45ms).frame(9ms));
        REQUIRE(drops.size() == 1);
        CHECK(drops[0].worstFrame == 10'000);
    }
}

TEST_CASE("Drops: a fast menu does not make the game a drop") {
    CHECK(dropsOf(StreamBuilder().steady(1000, 10'000).steady(100, 6000)).empty());
}

TEST_CASE("Drops: a target replaces the usual rate") {
    StreamBuilder stream;
    stream.steady(50, 500).frame(40ms).frames({20}, 498);
    CHECK(dropsOf(stream, 25).empty());
    const std::vector<Episode> drops = dropsOf(stream, 100);
    REQUIRE(drops.size() == 1);
    CHECK(drops[0].range == TimeRange{0s, 20s});
    CHECK(drops[0].timeLost == 20s - 999 * 10ms);
    CHECK(drops[0].expectedFps == Approx(100));
}

TEST_CASE("Drops: idle, lost and excluded time is none, and parts those around it") {
    StreamBuilder paused;
    paused.steady(50, 500).frame(2s).steady(50, 500);
    CHECK(dropsOf(paused).size() == 1);
    CHECK(dropsOf(paused, {}, {.profile = Profile::App}).empty());
    CHECK(dropsOf(paused, {}, {.excluded = {{10s, 11s}}}).empty());
    CHECK(dropsOf(paused, {}, {.excluded = {{0s, 60s}}}).empty());
    CHECK(dropsOf(StreamBuilder().steady(50, 500).lost(3s).steady(50, 500)).empty());
    CHECK(dropsOf(StreamBuilder().steady(50, 500).frame(90ms).lost(1ms).frame(90ms)).size() == 2);
}

TEST_CASE("Drops: an app that waits for work loses no time, unless Android says so") {
    StreamBuilder builder;
    builder.refresh(50);
    for (int frame = 0; frame < 300; ++frame) {
        builder.frame(frame % 100 == 50 ? 200ms : 20ms, frame == 150 ? 55ms : 5ms);
    }
    auto stream = std::make_shared<Stream>(*builder.stream());
    stream->jankCauses.assign(300, 1);
    stream->jankCauses[250] = 0x10 | 0x8;
    const auto drops =
        findEpisodes(metrics::buildTimeline(stream, {.profile = Profile::App})).ranked;
    REQUIRE(drops.size() == 2);
    CHECK(drops[0].timeLost == 180ms);
    REQUIRE(drops[0].causes.size() == 2);
    CHECK(drops[0].causes[0].key == "sf_cpu_deadline_missed");
    CHECK(drops[0].causes[1].key == "display_hal");
    CHECK(drops[1].timeLost == 40ms);
    CHECK(drops[1].causes.empty());
}

TEST_CASE("Drops: a log of readings has them in its seconds") {
    StreamBuilder stream;
    stream.readings(1s, {60, 60, 48, 60, 30, 15, 60, 60, 45, 60, 60});
    const std::vector<Episode> drops = dropsOf(stream);
    REQUIRE(drops.size() == 2);
    CHECK(drops[0].range == TimeRange{4s, 6s});
    CHECK(drops[0].timeLost == 1250ms);
    CHECK(drops[0].worstAt == 5500ms);
    CHECK(drops[0].lowestFps == 15);
    CHECK_FALSE(drops[0].worstFrame);
    CHECK(drops[1].timeLost == 250ms);
    CHECK(dropsOf(stream, 60).size() == 3);
}

TEST_CASE("Drops: in any stream they are ranked, apart, and lose no more than they last") {
    const unsigned seed = GENERATE(range(0U, 30U));
    CAPTURE(seed);
    std::mt19937 random(seed);
    StreamBuilder stream;
    stream.frame(20ms);
    for (int part = 0; part < 40; ++part) {
        stream.frames({static_cast<double>(random() % 40)}, 1 + static_cast<int>(random() % 60));
        if (random() % 5 == 0) {
            stream.lost(100ms);
        }
        stream.frame(std::chrono::milliseconds(1 + random() % 400));
    }
    const auto timeline = stream.timeline({.profile = Profile::App, .excluded = {{3s, 4s}}});
    const auto drops =
        findEpisodes(timeline, seed % 2 == 0 ? std::optional(60.0) : std::nullopt).ranked;
    REQUIRE_FALSE(drops.empty());
    CHECK(std::ranges::is_sorted(drops, std::greater{}, &Episode::timeLost));
    std::vector<TimeRange> ranges = timeline.stream->lost;
    ranges.insert(ranges.end(), timeline.idle.begin(), timeline.idle.end());
    ranges.insert(ranges.end(), timeline.excluded.begin(), timeline.excluded.end());
    for (const Episode& drop : drops) {
        CHECK((drop.timeLost > 0ms && drop.timeLost < drop.range.length()));
        CHECK(drop.range.contains(drop.worstAt));
        CHECK(std::ranges::none_of(ranges,
                                   [&](TimeRange each) { return each.overlaps(drop.range); }));
        ranges.push_back(drop.range);
    }
}
