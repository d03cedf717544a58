#include "framelens/app/record_launches.h"
#include "framelens/core/text.h"
#include "framelens/device/screen_recording.h"
#include "framelens/media/retiming.h"
#include "framelens/media/video_file.h"
#include "framelens/metrics/load_quantities.h"
#include "src/app/launches/launch_video.h"
#include "tests/cli/shell.h"
#include "tests/support/stand_in_phone.h"

#include <algorithm>
#include <thread>

using namespace framelens;
using namespace std::chrono_literals;
using app::LaunchKind;
using test::StandInPhone;
namespace fs = std::filesystem;

namespace {

device::Phone onlyPhone() {
    return device::choosePhone(device::findAdb(), "");
}

struct Bench {
    explicit Bench(const std::string& settings, int count, LaunchKind kind = LaunchKind::Cold)
        : phone(settings),
          options{.target = {.package = StandInPhone::package, .folder = folder / "runs"},
                  .count = count,
                  .kind = kind,
                  .watchFor = 0s,
                  .settleFor = 0s} {}

    std::vector<SessionRecord> imported(const app::RecordedLaunches& launches) const {
        store::Library library(folder / "library.framelens");
        const app::ImportReport report = app::importLaunches(library, launches);
        CHECK(report.refused.empty());
        CHECK(report.skipped.empty());
        std::vector<SessionId> ids;
        ids.reserve(report.sessions.size());
        for (const store::Added& added : report.sessions) {
            ids.push_back(added.id);
        }
        return library.records(ids);
    }

    std::ptrdiff_t commandsWith(std::string_view text) const {
        return std::ranges::count_if(phone.commands(), [&](const std::string& command) {
            return command.find(text) != command.npos;
        });
    }

    test::TempFolder folder;
    StandInPhone phone;
    app::LaunchOptions options;
};

std::string leftOnPhone() {
    return onlyPhone().shell().run("ls /data/local/tmp; pidof screenrecord").text;
}

} // namespace

TEST_CASE("launches: what am start says") {
    using device::parseStartReport;
    const auto warm = parseStartReport("Starting: Intent { cmp=a/.B }\nStatus: ok\n"
                                       "LaunchState: WARM\nTotalTime: 640\nWaitTime: 655\n");
    CHECK(warm.state == "WARM");
    CHECK(warm.totalTime == 640ms);
    const auto old =
        parseStartReport("Warning: Activity not started, its current task has been "
                         "brought to the front\nStatus: ok\nThisTime: 5\nTotalTime: 90");
    CHECK(old.state.empty());
    CHECK(old.wasResumed);
    CHECK(old.totalTime == 90ms);
    const auto [text, why] = GENERATE(table<std::string, std::string>(
        {{"Status: ok\nLaunchState: UNKNOWN (0)\nTotalTime: 0\n", "TotalTime is 0"},
         {"Status: timeout\nTotalTime: 10000\n", "timeout"},
         {"Status: ok\nWaitTime: 12\nComplete\n", "no TotalTime"},
         {"Error type 3\nError: Activity class {a/.B} does not exist.\n", "does not exist"}}));
    CHECK_FALSE(parseStartReport(text).totalTime);
    CHECK_THAT(parseStartReport(text).whyUntimed, containsText(why));
}

TEST_CASE("launches: only a whole, fresh layout dump is taken") {
    const std::string xml = "<?xml version='1.0'?><hierarchy><node><node/></node></hierarchy>";
    const std::string said = "UI hierchary dumped to: /x.xml\n12.50 3.00\n";
    const auto dump = device::parseLayoutDump(said + xml + "\n");
    REQUIRE(dump);
    CHECK(dump->time == 12'500ms);
    CHECK(dump->xml == xml);
    CHECK(dump->nodes == 2);
    CHECK_FALSE(device::parseLayoutDump("ERROR: could not get idle state.\n12.50 3.00\n" + xml));
    CHECK_FALSE(device::parseLayoutDump(said + xml.substr(0, 40)));
}

TEST_CASE("launches: the scene starts where the command was issued") {
    const bool hasClockData = GENERATE(true, false);
    const test::TempFolder folder;
    const StandInPhone standIn(
        std::string(R"({"secondsPerPoll": 1, "running": false, "android": )") +
        (hasClockData ? "11}" : "10}"));
    device::Shell shell = onlyPhone().shell();
    device::ScreenRecording recording(onlyPhone(), {}, 180s);
    standIn.play("skip 0.7");
    // The first frame is truly at 8,600 s, 100 ms before the middle of what is known of it.
    const app::LaunchRun run{
        .start = device::startApp(shell, device::readAppFacts(shell, StandInPhone::package), false),
        .firstFrame = {8'599'900ms, 8'600'300ms}};
    recording.finish(folder / "raw.mp4");
    const app::LaunchVideo placed = app::placeLaunch(run, folder / "raw.mp4", folder / "a.mp4");

    const Nanos error = hasClockData ? 0ms : 100ms;
    CHECK(placed.firstFrame == 8'600'700ms);
    CHECK(media::indexVideo(folder / "a.mp4").times ==
          std::vector<Nanos>{0ms, 60ms + error, 640ms + error, 1140ms + error});
    REQUIRE(placed.scene);
    CHECK(placed.scene->startFrame == 0);
    CHECK(placed.scene->endFrame == 3);
    CHECK(placed.scene->reason == std::string("It starts where am start was issued, to within ") +
                                      (hasClockData ? "10 ms." : "210 ms.") + " Check its end.");
    CHECK(placed.warnings.empty() == hasClockData);
}

TEST_CASE("launches: giving a moment a frame moves no other frame") {
    const test::TempFolder folder;
    const StandInPhone standIn;
    device::ScreenRecording(onlyPhone(), {}, 180s).finish(folder / "raw.mp4");
    const VideoIndex index = media::indexVideo(folder / "raw.mp4");
    media::copyWithFrameAt(folder / "raw.mp4", index, 425ms, folder / "copy.mp4");
    std::vector<Nanos> expected = index.times;
    expected.at(12) = 425ms; // It was at 12 / 30 s.
    CHECK(media::indexVideo(folder / "copy.mp4").times == expected);
}

TEST_CASE("launches: cold starts arrive as one scenario, with scenes and loads") {
    Bench bench(R"({"secondsPerPoll": 1, "zeroTimeLaunches": [2], "activity": "a.B$C"})", 3);
    int reported = 0;
    const auto launches = app::recordLaunches(bench.options, [&](const auto&) { ++reported; });
    CHECK(reported == 3);
    CHECK(launches.runs.at(1).folder.empty());
    CHECK_THAT(joined(launches.warnings), containsText("Launch 2 was left out"));

    const std::vector<SessionRecord> records = bench.imported(launches);
    REQUIRE(records.size() == 2);
    for (const auto& [record, total] : {std::pair(records[0], 640), std::pair(records[1], 610)}) {
        const Labels& labels = record.annotations.labels;
        CHECK(labels.scenario == "Cold launch");
        CHECK(labels.app + " " + labels.version == "com.example.game 1.4.2");
        CHECK(record.origin.reported.at(0).values.at("launch_ms") == total);
        const Scene& scene = record.annotations.scenes.at(0);
        CHECK(scene.name == "Cold launch");
        CHECK(scene.status == SceneStatus::Proposed);
        CHECK(scene.responseTime() == std::chrono::milliseconds(total + 500));
        const SummaryMetrics& load = record.loads.at(0).metrics;
        CHECK(load.at(std::string(metrics::firstPaintKey)) == Approx(60));
        CHECK(load.at(std::string(metrics::lastChangeKey)) == Approx(total + 500));
    }
    CHECK(records[0].origin.failedRuns == 1);
    CHECK(records[1].origin.failedRuns == 0);
    CHECK(bench.commandsWith("am force-stop com.example.game") == 3);
    CHECK(bench.commandsWith("clear") == 0);
    CHECK(bench.commandsWith("uninstall") == 0);
    CHECK(bench.commandsWith("rm ") == bench.commandsWith("rm -f /data/local/tmp/framelens-"));
    CHECK(leftOnPhone().empty());
}

TEST_CASE("launches: warm and hot starts keep the process") {
    const auto [kind, name] = GENERATE(table<LaunchKind, std::string>(
        {{LaunchKind::Warm, "Warm launch"}, {LaunchKind::Hot, "Hot launch"}}));
    Bench bench(R"({"secondsPerPoll": 1, "running": false})", 1, kind);
    const auto launches = app::recordLaunches(bench.options);
    CHECK(launches.warnings.empty());
    CHECK(bench.imported(launches).at(0).annotations.labels.scenario == name);
    CHECK(bench.commandsWith("force-stop") == 0);
    CHECK(bench.commandsWith("clear") == bench.commandsWith("--activity-clear-task"));
}

TEST_CASE("launches: a start of another kind than was meant is not pooled with the rest") {
    Bench bench(R"({"secondsPerPoll": 1, "denied": ["force-stop"]})", 1);
    bench.options.target.labels.scenario = "Startup";
    const auto launches = app::recordLaunches(bench.options);
    CHECK_THAT(joined(launches.warnings), containsText("meant as a cold launch, but was a hot"));
    const Annotations annotations = bench.imported(launches).at(0).annotations;
    CHECK(annotations.labels.scenario == "Startup, hot launch");
    CHECK(annotations.scenes.at(0).name == "Hot launch");
}

TEST_CASE("launches: layouts, CPU and traffic lie on the video's clock") {
    Bench bench("{}", 1);
    bench.options.dumpLayouts = true;
    const Session session =
        app::readSession(app::recordLaunches(bench.options).runs.at(0).folder).session;
    const Nanos start = session.annotations.videoOffset;
    REQUIRE(session.activity);
    const std::vector<Nanos>& dumps = session.activity->layoutNodes.times;
    REQUIRE(dumps.size() == 6);
    CHECK(session.activity->layoutNodes.values == std::vector<double>{3, 2, 2, 2, 2, 2});
    CHECK(dumps[0] <= start);
    CHECK(dumps[1] >= start);
    const std::vector<Counter>& counters = session.activity->counters;
    REQUIRE(counters.size() == 3);
    CHECK(counters[1].name == "app_net_rx_bytes");
    const Series& cpu = counters[0].readings;
    CHECK(cpu.times.front() <= start);
    CHECK(cpu.values.front() == 0);
    CHECK(std::ranges::max(cpu.values) > 0);
    CHECK(leftOnPhone().empty());
}

TEST_CASE("launches: dumps that fail leave a run without layouts") {
    Bench bench(R"({"secondsPerPoll": 1, "layoutFails": true})", 1);
    bench.options.dumpLayouts = true;
    const auto launches = app::recordLaunches(bench.options);
    CHECK_THAT(joined(launches.warnings), containsText("3 layout dumps failed"));
    CHECK_FALSE(fs::exists(launches.runs.at(0).folder / "layouts"));
}

TEST_CASE("launches: unplugging or stopping in the middle of a run keeps those before it") {
    const bool unplugs = GENERATE(true, false);
    Bench bench(R"({"secondsPerPoll": 1})", 3);
    std::stop_source stop;
    std::jthread user;
    const auto interruptNext = [&](const app::RecordedLaunch&) {
        bench.options.watchFor = app::longestWatch;
        user = std::jthread([&] {
            while (bench.commandsWith("am start") < 2) {
                std::this_thread::sleep_for(10ms);
            }
            if (unplugs) {
                bench.phone.play("unplug");
            } else {
                stop.request_stop();
            }
        });
    };
    const auto launches =
        app::recordLaunches(bench.options, interruptNext, Task(stop.get_token(), {}));
    CHECK_THAT(joined(launches.warnings), containsText("Only 1 of 3"));
    CHECK(bench.imported(launches).size() == 1);
    CHECK(std::distance(fs::directory_iterator(launches.folder), {}) == 1);
    if (!unplugs) {
        CHECK(leftOnPhone().empty());
    }
}

TEST_CASE("launches: without one good run there is an error") {
    Bench bench(R"({"secondsPerPoll": 1, "zeroTimeLaunches": [1]})", 1);
    CHECK_THROWS_WITH(app::recordLaunches(bench.options), containsText("TotalTime is 0"));
    bench.options.target.package = "org.example.notes";
    CHECK_THROWS_WITH(app::recordLaunches(bench.options), containsText("has no activity"));
    bench.options.count = 0;
    CHECK_THROWS_WITH(app::recordLaunches(bench.options), containsText("1 to 1000"));
}

TEST_CASE("launches: the command records, imports and refuses what does not fit") {
    test::Shell shell;
    const StandInPhone phone(R"({"secondsPerPoll": 1})");
    const auto with = [](test::Words more) {
        more.insert(more.begin(), {"record", "--package", StandInPhone::package});
        return more;
    };
    shell.checkRefused(with({"--launches", "0"}), "--launches");
    shell.checkRefused(with({"--launches", "2", "--start", "tepid"}), "cold, warm or hot");
    shell.checkRefused(with({"--launches", "2", "--seconds", "5"}), "does not go with");
    shell.checkRefused(with({"--layouts"}), "only for launches");

    const auto json = shell.ask(with({"--launches", "1", "--start", "warm", "--watch", "0"}));
    CHECK(json["launches"][0]["state"] == "WARM");
    CHECK(json["launches"][0]["launch_ms"] == 655); // The first start is not recorded.
    const auto scene = shell.ask({"runs"})["scenes"][0];
    CHECK(scene["scenario"] == "Warm launch");
    CHECK(scene["runs"][0]["scene"]["response_ms"].get<double>() == Approx(1155));
}

TEST_CASE("launches: the command's runs have a layout load and a time at which the CPU rests") {
    test::Shell shell;
    const StandInPhone phone(
        R"({"secondsPerPoll": 1, "secondsPerLayout": 0.5, "busySeconds": 0.5})");
    const auto json = shell.ask({"record", "--package", StandInPhone::package, "--launches", "2",
                                 "--layouts", "--watch", "0"});
    REQUIRE(json["sessions"].size() == 2);
    for (const auto& session : json["sessions"]) {
        const auto load = shell.ask({"load", session["id"].dump()});
        CAPTURE(load.dump());
        // The first dump is at 0.5 s, and the first reading without any work at 1 s.
        CHECK(load["metrics"]["layout_load_ms"].get<double>() == Approx(500));
        CHECK(load["metrics"]["cpu_stable_ms"].get<double>() == Approx(1000));
    }
}
