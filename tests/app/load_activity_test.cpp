#include "framelens/app/bundle.h"
#include "framelens/app/import.h"
#include "framelens/app/load_activity.h"
#include "framelens/core/text.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

Series every(Nanos step, Nanos first, std::vector<double> values) {
    Series series{.values = std::move(values)};
    for (int i = 0; i < std::ssize(series.values); ++i) {
        series.times.push_back(first + step * i);
    }
    return series;
}

Session sessionWith(Activity activity) {
    return {.activity = std::make_shared<const Activity>(std::move(activity))};
}

/// Of a scene from 1 s to 4 s, whose picture changes greatly at `changes` since its start.
SceneLoad loadOf(const Activity& activity, const std::vector<Nanos>& changes = {}) {
    SceneLoad load;
    app::addActivityMetrics(load, sessionWith(activity), {1s, 4s}, [&](Nanos earlier, Nanos later) {
        const auto isBetween = [&](Nanos time) { return earlier < time && time <= later; };
        return std::ranges::any_of(changes, isBetween) ? 0.899 : 0.9;
    });
    return load;
}

std::string cpuStableOf(Nanos first, const std::vector<double>& values) {
    const SceneLoad load = loadOf({.counters = {{"cpu_pct", "%", every(250ms, first, values)}}});
    return load.metrics.empty() ? joined(load.warnings)
                                : std::to_string(std::lround(load.metrics.at("cpu_stable_ms")));
}

struct Folder : test::TempFolder {
    fs::path run = path() / "run";

    Folder() {
        write("run/session.json", R"({"started": "2026-01-31T09:30:00Z",
            "scenes": [{"name": "Launch", "start_frame": 15, "end_frame": 45},
                       {"name": "Later", "start_frame": 40, "end_frame": 48}]})");
        test::makeNumberedClip(run / "screen.mp4");
        write("run/counters.csv", "time_s,cpu_pct\n0,5\n1,80\n");
        write("run/layouts/700.xml", R"(<hierarchy><node text="SECRET"/></hierarchy>)");
        writeHar("00.500");
    }

    void writeHar(const std::string& second) const {
        write("run/traffic.har", R"({"log": {"creator": {"name": "SECRET"}, "entries": [
            {"startedDateTime": "2026-01-31T09:30:)" +
                                     second + R"(Z", "time": 250,
             "request": {"url": "https://SECRET.example/", "cookies": [{"value": "SECRET"}]},
             "response": {"status": 200, "bodySize": 900, "headers": [{"value": "SECRET"}],
                          "content": {"text": "SECRET"}}},
            {"startedDateTime": "SECRET"}]}})");
    }
};

} // namespace

TEST_CASE("activity: layout load opens the window in which rendering completes") {
    // The launcher's 9 held before the start, and 20 holds for only four dumps; 31 begins at 3.5 s.
    const Series nodes =
        every(250ms, 750ms, {9, 9, 9, 9, 9, 9, 9, 20, 20, 20, 20, 31, 31, 31, 31, 31});
    const SceneLoad load = loadOf({.layoutNodes = nodes}, {400ms, 2260ms, 2410ms, 2800ms});
    // Pictures are taken at 2250, 2350, 2450 and 2500 ms.
    CHECK(load.metrics == SummaryMetrics{{"layout_load_ms", 2500}, {"render_complete_ms", 2450}});
    CHECK(load.resolutions == SummaryMetrics{{"layout_load_ms", 250}, {"render_complete_ms", 100}});
    CHECK_THAT(joined(load.warnings), containsText("changed greatly again at 2,800 ms"));
    CHECK(loadOf({.layoutNodes = nodes}, {2410ms}).warnings.empty());

    const SceneLoad still = loadOf({.layoutNodes = nodes}, {400ms});
    CHECK(still.metrics == SummaryMetrics{{"layout_load_ms", 2500}});
    CHECK_THAT(joined(still.warnings), containsText("from 2,250 ms to 2,500 ms"));
}

TEST_CASE("activity: without settled dumps the whole scene is searched") {
    const Series nodes = GENERATE(Series{}, every(1s, 2s, {5, 8, 8, 8, 8}),
                                  every(1s, 2s, {1, 2, 3, 4, 5, 6, 6, 6, 6, 6}));
    CHECK(loadOf({.layoutNodes = nodes}, {400ms, 1234ms}).metrics ==
          SummaryMetrics{{"render_complete_ms", 1300}});
}

TEST_CASE("activity: the first dump of a scene may come after its end") {
    const SceneLoad load = loadOf({.layoutNodes = every(4s, 500ms, {3, 8, 8, 8, 8, 8})}, {3s});
    CHECK(load.metrics == SummaryMetrics{{"layout_load_ms", 3500}, {"render_complete_ms", 3000}});
    CHECK(load.resolutions.at("layout_load_ms") == 3500);
}

TEST_CASE("activity: the CPU is stable after a second near its median before the start") {
    // The median of 4, 6, 8 and 50 is 7. The lull after the peak lasts only 750 ms.
    CHECK(cpuStableOf(0s, {4, 50, 6, 8, 5, 90, 9, 9, 9, 17.5, 17, 0, 5, 5, 60}) == "1500");
    // Nothing precedes, and the final second's median is 40.
    CHECK(cpuStableOf(1s, {5, 90, 60, 50, 40, 40, 40, 40}) == "750");
    CHECK_THAT(cpuStableOf(0s, {5, 5, 5, 5, 90, 5, 5, 5}), containsText("Record for longer"));
    CHECK_THAT(cpuStableOf(9s, {90, 5, 5, 5, 5, 5}), containsText("not read during the scene"));
}

TEST_CASE("activity: render after download counts from the last one that ended before") {
    Activity activity{
        .counters = {
            {"net_rx_bytes", "B", every(500ms, 0s, {0, 900, 900, 5000, 9000, 9052, 9052, 20000})}}};
    SceneLoad load = loadOf(activity, {1800ms});
    CHECK(load.metrics.at("render_after_download_ms") == 800);
    CHECK(load.resolutions.at("render_after_download_ms") == 600);
    CHECK_FALSE(loadOf(activity, {300ms}).metrics.contains("render_after_download_ms"));

    activity.trafficFormat = "har";
    activity.trafficResolution = 1ms;
    activity.downloads = {{{1100ms, 2530ms}, 10}, {{1200ms, 1300ms}, 10}, {{2s, 5s}, 10}};
    load = loadOf(activity, {1800ms});
    CHECK(load.metrics.at("render_after_download_ms") == 270);
    CHECK(load.resolutions.at("render_after_download_ms") == 101);
    CHECK_THAT(joined(load.warnings), containsText("still arriving"));
}

TEST_CASE("activity: tracks take the app's own counters, and spread downloads over time") {
    const Series cpu = every(1s, 0s, {1, 2});
    Activity activity{.counters = {{"cpu0_pct", "%", every(1s, 0s, {7, 7})},
                                   {"cpu_pct", "%", cpu},
                                   {"net_tx_bytes", "B", every(1s, 0s, {0, 7000})},
                                   {"device_net_rx_bytes", "B", every(1s, 0s, {0, 8000})},
                                   {"app_net_rx_kb", "KB", every(500ms, 1s, {1, 4})}}};
    const app::LoadTracks tracks = app::loadTracksOf(sessionWith(activity));
    CHECK(tracks.cpuPercent == cpu);
    CHECK(tracks.receivedBytesPerSecond == Series{{0s, 1s, 1500ms}, {0, 6000, 0}});

    activity.trafficFormat = "pcap";
    activity.downloads = {{{1s, 2s}, 1000}, {{1510ms, 1740ms}, 500}};
    CHECK(app::loadTracksOf(sessionWith(activity)).receivedBytesPerSecond ==
          Series{{0s, 1s, 1500ms, 1750ms, 2s}, {0, 1000, 3000, 1000, 0}});
    CHECK(app::loadTracksOf({}).receivedBytesPerSecond.times.empty());
    CHECK_THAT(app::whyLoadLacks({}, "render_after_download_ms"), containsText("HAR or pcap"));
    CHECK_THAT(app::whyLoadLacks(sessionWith(activity), "cpu_stable_ms"), containsText("longer"));
}

TEST_CASE("activity: a library and a bundle keep times and sizes, and no text") {
    const Folder folder;
    const bool hasCapture = GENERATE(false, true);
    if (hasCapture) {
        folder.write("run/frames.csv", test::frameTimesCsv({{50, 40}}));
    }
    Activity expected{.layoutNodes = {{700ms}, {1}},
                      .downloads = {{{500ms, 750ms}, 900}},
                      .trafficFormat = "har",
                      .trafficResolution = 1ms};
    if (!hasCapture) {
        expected.counters = {{"cpu_pct", "%", {{0s, 1s}, {5, 80}}}};
    }
    store::Library here(folder / "here.framelens");
    store::Library there(folder / "there.framelens");
    const fs::path bundle = folder / "bundle.framelens";
    const SessionId id = app::importPaths(here, {&folder.run, 1}).sessions.at(0).id;
    app::exportBundle(here, {&id, 1}, bundle, {});
    const Session session = there.load(app::importPaths(there, {&bundle, 1}).sessions.at(0).id);
    REQUIRE(session.activity);
    CHECK(*session.activity == expected);
    REQUIRE(session.annotations.scenes.size() == 1);
    CHECK(toMillis(session.annotations.scenes[0].responseTime()) == Approx(1000));
    CHECK_THAT(joined(session.origin.warnings), containsText("\"Later\" was left out"));

    std::string stored;
    for (const auto& entry : fs::directory_iterator(folder.path())) {
        stored += entry.is_regular_file() ? test::readFile(entry.path()) : "";
    }
    CHECK(stored.find("traffic.har") != stored.npos);
    CHECK(stored.find("SECRET") == stored.npos);

    CHECK_FALSE(app::importPaths(here, {&folder.run, 1}).sessions.at(0).isNew);
    folder.writeHar("00.501");
    CHECK(app::importPaths(here, {&folder.run, 1}).sessions.at(0).isNew);
}

TEST_CASE("activity: traffic outside the video, and a guessed clock, are warned of") {
    const Folder folder;
    folder.writeHar("31.567");
    CHECK_THAT(joined(app::readSession(folder.run).session.origin.warnings),
               containsText("downloads lie outside the video: they begin 30.0 s after it ends"));

    folder.write("run/session.json", "{}");
    SceneLoad load;
    app::addActivityMetrics(load, app::readSession(folder.run).session, {0s, 1s},
                            [](Nanos, Nanos) { return 1.0; });
    CHECK_THAT(joined(load.warnings), containsText("traffic.har: The times are on a clock"));
}
