#include "framelens/app/import.h"
#include "framelens/app/record.h"
#include "framelens/device/screen_recording.h"
#include "framelens/metrics/counter_traits.h"
#include "src/app/record/folder_writers.h"
#include "src/device/counters/parsers.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/stand_in_phone.h"

#include <algorithm>
#include <map>

using namespace framelens;
using namespace framelens::device;
using namespace std::chrono_literals;
using test::StandInPhone;
namespace fs = std::filesystem;

namespace {

using Values = std::map<CounterId, double>;

/// A phone whose clock moves only when it is told to.
struct Rig {
    explicit Rig(const std::string& settings, const CounterPlan& plan = {})
        : standIn(R"({"secondsPerPoll": 1, )" + settings + "}"),
          sampler(AppFacts{.package = StandInPhone::package, .uid = 10234}, plan) {}

    Values sampleAfter(const std::string& seconds) {
        standIn.play("skip " + seconds);
        Values values;
        for (const CounterReading& reading : sampler.sample(shell)) {
            CHECK(reading.time == standIn.now() + 3600s);
            values[reading.id] = reading.value;
        }
        return values;
    }

    std::ptrdiff_t commandsWith(std::string_view text) const {
        return std::ranges::count_if(standIn.commands(), [&](const std::string& command) {
            return !command.starts_with("adb") && !command.starts_with("sh ") &&
                   command.find(text) != command.npos;
        });
    }

    StandInPhone standIn;
    Phone phone = choosePhone(findAdb(), "");
    Shell shell = phone.shell();
    CounterSampler sampler;
};

constexpr CounterPlan cpuAndTraffic{
    .rss = std::nullopt, .gpu = std::nullopt, .pss = std::nullopt, .batteryAndHeat = std::nullopt};

std::string statLine(const std::string& pidAndName, int user, int system, int start) {
    return pidAndName + " S 1 1 0 0 -1 64 9 0 1 0 " + std::to_string(user) + " " +
           std::to_string(system) + " 77 88 10 -10 42 0 " + std::to_string(start) + " 150 20\n";
}

} // namespace

TEST_CASE("counters: the phone's clocks are read exactly") {
    CHECK(parseBootTime("cat: /proc/9/stat: No such file\n8600.07 30000.00\n") == 8'600'070ms);
    CHECK_FALSE(parseBootTime("cat: /proc/uptime: Permission denied\n"));
    CHECK(parseTimeAsleep("Memory:\nUptime: 5000250 Realtime: 8600251\n") == 3'600'001ms);
    CHECK(parseTimeAsleep("Uptime: 5001 Realtime: 5000\n") == 0ms);
    CHECK_FALSE(parseTimeAsleep("Uptime: 5000250 Realtime: 86"));
    CHECK_FALSE(parseTimeAsleep("No process found for: x\n"));
    CHECK(parseWallClock("1769851801.250000001\n8600.07 1.00\n") == 1'769'851'801'250'000'001ns);
    CHECK_FALSE(parseWallClock("1769851801.N\n8600.07 1.00\n"));
}

TEST_CASE("counters: an app's facts are its own, not those of a longer name") {
    const std::string list = "package:com.x.demo uid:10002\npackage:com.x uid:10001,1010001\n"
                             "package:com.y uid:10002\n";
    CHECK(parsePackageList(list, "com.x")->uid == 10001);
    CHECK_FALSE(parsePackageList(list, "com.x")->sharesUid);
    CHECK(parsePackageList(list, "com.y")->sharesUid);
    CHECK_FALSE(parsePackageList(list, "com"));
    CHECK_FALSE(parsePackageList("package:com.x\n", "com.x")->uid);
    CHECK(parseAppVersion("  versionCode=7 minSdk=26\n  versionName=2.0 beta\n versionName=1\n") ==
          "2.0 beta");
    CHECK(parseAppVersion("  versionCode=7 minSdk=26\n  versionName=null\n") == "7");
    CHECK(parseLaunchActivity("priority=0\ncom.x/.A$B\n", "com.x") == "com.x/.A$B");
    CHECK(parseLaunchActivity("android/.ResolverActivity\n", "com.x").empty());
}

TEST_CASE("counters: a garbled number is no reading") {
    CHECK(parseProcessTimes("20 (a) S 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 900").size() == 1);
    CHECK(parseProcessTimes("20 (a) S 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 8597005000100").empty());
    CHECK(parseRssAnonKib("RssAnon: 9223372036854775807 kB\nRssAnon: -3 kB\nRssAnon: 5 kB") == 5);
}

TEST_CASE("counters: CPU is summed over the package's processes") {
    CHECK(parseProcessList("  PID NAME\n 1 init\n 20 com.x\n 21 com.x:gl\n 22 com.xy\n", "com.x") ==
          std::vector{20, 21});
    const auto before =
        parseProcessTimes("100.00 7.00\n" + statLine("20 (a) S (b c)", 300, 50, 900) +
                          "cat: /proc/5/stat: No such file or directory\n" +
                          statLine("21 (gl)", 10, 0, 950) + "23 (cut) S 1 1");
    REQUIRE(before == std::vector<ProcessTimes>{{20, 9s, 3500ms}, {21, 9500ms, 100ms}});
    const auto percent = [&](std::vector<ProcessTimes> after) {
        return cpuPercent({100s, before}, {102s, std::move(after)});
    };
    // 2.5 s and 0.5 s of work in 2 s.
    CHECK(percent({{20, 9s, 6s}, {21, 9500ms, 600ms}}) == 150);
    // All the work of a process that started in between is new; that of an older one is unknown.
    CHECK(percent({{30, 101s, 500ms}}) == 25);
    CHECK_FALSE(percent({{30, 50s, 40s}}));
    CHECK_FALSE(percent({{20, 99s, 9s}})); // The pid was used again.
    CHECK_FALSE(percent({}));
}

TEST_CASE("counters: memory is read from old and new dumps") {
    CHECK(parseRssAnonKib("Name:\tRssAnon: 5\nRssAnon:\t  2048 kB\nRssFile:\t9 kB\n"
                          "RssAnon:\t1024 kB\n") == 3072);
    CHECK_FALSE(parseRssAnonKib("cat: /proc/1/status: Permission denied\n"));
    CHECK(parsePssKib("  TOTAL  1  2\n  TOTAL PSS:  312,400  TOTAL RSS: 9  TOTAL SWAP PSS: 1\n") ==
          312'400);
    CHECK(parsePssKib("  TOTAL  1  2\n  TOTAL:  81234   TOTAL SWAP PSS:  12\n") == 81'234);
    CHECK_FALSE(parsePssKib("No process found for: 12\n"));
}

TEST_CASE("counters: GPU, battery and heat") {
    CHECK(parseGpuBusy("  25000  100000\n") == GpuBusy{25'000, 100'000});
    CHECK(parseGpuBusy("      0       0\n") == GpuBusy{0, 0});
    CHECK_FALSE(parseGpuBusy("cat: gpubusy: Permission denied\n"));
    const std::string work = "gpu_id uid total_active_duration_ns total_inactive_duration_ns\n"
                             "0 1000 5 5\n[errors:3]0 10001 700 9\n1 10001 50 9\n";
    CHECK(parseGpuWork(work, 10001) == 750ns);
    CHECK_FALSE(parseGpuWork(work, 10002));

    const std::string dump = "  USB powered: true\n  Max charging voltage: 5\n  Capacity level: 3\n"
                             "  level: 51\n  scale: 255\n  temperature: 287\n";
    CHECK(parseBattery(dump).percent == 20);
    CHECK(parseBattery(dump).celsius == 28.7);
    CHECK(parseBattery(dump).isPowered);
    CHECK_FALSE(parseBattery("  (UPDATES STOPPED -- use 'reset' to restart)\n" + dump).percent);

    const Heat heat = parseHeat("Thermal Status: 2\nCached temperatures:\n"
                                "\tTemperature{mValue=46.4, mType=3, mName=SKIN, mStatus=1}\n"
                                "Current temperatures from HAL:\n"
                                "\tTemperature{mValue=39.5, mType=3, mName=SKIN, mStatus=1}\n"
                                "\tTemperature{mValue=61.0, mType=0, mName=big, mStatus=0}\n"
                                "\tTemperature{mValue=NaN, mType=0, mName=off, mStatus=0}\n"
                                "\tTemperature{mValue=55.0, mType=0, mName=little, mStatus=0}\n");
    CHECK(heat.status == 2);
    CHECK(heat.skin == 39.5);
    CHECK(heat.cpu == 61);
    CHECK_FALSE(parseHeat("Can't find service: thermalservice\n").status);
}

TEST_CASE("counters: traffic is the uid's, counted once") {
    const std::string map = "mAppUidStatsMap: OK\nmAppUidStatsMap:\n"
                            "  uid rxBytes rxPackets txBytes txPackets\n  -5 1 1 1 1\n"
                            "  10001 5000000000 4 300 2\nmStatsMapA:\n  10001 9 9 9 9\n";
    CHECK(parseUidStatsMap(map, 10001) == TrafficBytes{5'000'000'000, 300});
    CHECK(parseUidStatsMap(map, 10002) == TrafficBytes{0, 0});
    CHECK_FALSE(parseUidStatsMap("mAppUidStatsMap: OK\n", 10001));
    CHECK(parseQtaguid("idx iface acct_tag_hex uid_tag_int cnt_set rx_bytes rx_packets tx_bytes\n"
                       "2 wlan0 0x0 10001 0 100 1 10\n3 rmnet0 0x0 10001 1 200 1 20\n"
                       "4 wlan0 0x2a00 10001 1 200 1 20\n5 lo 0x0 10001 1 7 1 7\n"
                       "6 wlan0 0x0 1000 1 9 1 9\n",
                       10001) == TrafficBytes{300, 30});
    CHECK(parseNetstatsHistory("ident=[{a}] uid=10001 set=DEFAULT tag=0x0\n"
                               " st=1 rb=100 rp=1 tb=10 tp=1\n st=2 rb=50 rp=1 tb=5 tp=1\n"
                               "ident=[{a}] uid=10001 set=FOREGROUND tag=0x0\n st=2 rb=1 tb=2\n"
                               "ident=[{a}] uid=10001 set=DBG_VPN_IN tag=0x0\n st=2 rb=9 tb=9\n"
                               "ident=[{a}] uid=10001 set=DEFAULT tag=0x2a\n st=2 rb=9 tb=9\n",
                               10001) == TrafficBytes{151, 17});
    CHECK_FALSE(parseNetstatsHistory("ident=[{a}] uid=-1 set=ALL tag=0x0\n st=1 rb=9 tb=9\n", 1));
}

TEST_CASE("counters: a phone's facts, and apps that it does not have") {
    Rig rig(R"("running": false, "crlf": true)");
    CHECK(readDeviceFacts(rig.shell).model == "Stand-in Phone");
    CHECK(readDeviceFacts(rig.shell).androidVersion == "13");
    const AppFacts app = readAppFacts(rig.shell, StandInPhone::package);
    CHECK(app.version == "1.4.2");
    CHECK(app.uid == 10234);
    CHECK(app.launchActivity == "com.example.game/com.example.game.MainActivity");
    const Clocks clocks = readClocks(rig.shell, app.package);
    CHECK(clocks.boot == rig.standIn.now() + 3600s);
    CHECK(clocks.asleep == 3600s);
    CHECK(clocks.wallAtBoot > std::chrono::years(50));
    CHECK_THROWS_WITH(readAppFacts(rig.shell, "com.example"), containsText("is not installed"));
    CHECK_THROWS_WITH(readAppFacts(rig.shell, "My Game"), containsText("not the name"));
}

TEST_CASE("counters: every figure of a phone, each at its own pace") {
    using enum CounterId;
    Rig rig(R"j("childProcesses": ["gl"], "threadName": "a) (b c", "gpuwork": true)j");
    CHECK(rig.sampleAfter("1") == Values{{Pss, 330'000 / 1024.0},
                                         {RssAnon, 220'000 / 1024.0},
                                         {DeviceGpu, 25},
                                         {BatteryLevel, 80},
                                         {BatteryTemperature, 31.5},
                                         {SkinTemperature, 39.5},
                                         {CpuTemperature, 52},
                                         {ThermalStatus, 1},
                                         {Received, 0},
                                         {Sent, 0}});
    Values later = rig.sampleAfter("2");
    CHECK(later.size() == 6);
    CHECK(later[Cpu] == Approx(60));
    CHECK(later[AppGpu] == Approx(30));
    CHECK(later[Received] == 200'000);
    CHECK(later[Sent] == 20'000);
    CHECK(rig.sampleAfter("8").size() == counterNames.size());
    REQUIRE(rig.sampler.warnings().size() == 1);
    CHECK_THAT(rig.sampler.warnings().front(), containsText("on power"));
}

TEST_CASE("counters: the app's traffic is found wherever the phone keeps it") {
    Rig rig(GENERATE(R"("android": 9)", R"("android": 11)",
                     R"("android": 11, "denied": ["trafficcontroller"])"),
            cpuAndTraffic);
    rig.sampleAfter("1");
    CHECK(rig.sampleAfter("3")[CounterId::Received] == 300'000);
}

TEST_CASE("counters: what a phone refuses is left out, never 0") {
    const std::string denied = GENERATE(R"("/stat")", R"("ps -A")");
    Rig rig(R"("usbPowered": false, "denied": ["gpubusy", "dumpsys", )" + denied + "]",
            {.absentIsIdle = true});
    CHECK(rig.sampleAfter("1").empty());
    CHECK(rig.sampleAfter("10").empty());
    CHECK(rig.sampler.warnings().size() == 3);
}

TEST_CASE("counters: a figure that fails at first is asked for again, ever more rarely") {
    Rig rig(R"("denied": ["gpubusy"])",
            {.cpu = false, .traffic = std::nullopt, .batteryAndHeat = std::nullopt});
    for (int second = 0; second < 8; ++second) {
        rig.sampleAfter("1");
    }
    CHECK(rig.commandsWith("gpubusy") == 3); // After 0, 2 and 6 s.

    const StandInPhone willing;
    Shell shell = choosePhone(findAdb(), "").shell();
    willing.play("skip 60");
    CHECK(rig.sampler.sample(shell).at(0).value == 25);
    CHECK(rig.sampler.warnings().empty());
}

TEST_CASE("counters: waiting for the app does not list every process each time") {
    CounterPlan plan = cpuAndTraffic;
    plan.absentIsIdle = true;
    Rig rig(R"("running": false)", plan);
    for (int sample = 0; sample < 4; ++sample) {
        CHECK(rig.sampleAfter("0.1").at(CounterId::Cpu) == 0);
    }
    CHECK(rig.commandsWith("ps -A") == 1);
    rig.standIn.play("launch");
    CHECK(rig.sampleAfter("0.1").at(CounterId::Cpu) == Approx(50));
}

TEST_CASE("counters: a recording is not named after a folder that FrameLens named") {
    const auto nameIn = [](const fs::path& folder, const std::string& given) {
        return app::labelsFor({.folder = folder, .labels = {.name = given}}, {},
                              {.package = "com.x"})
            .name;
    };
    const fs::path folder = app::newRecordingFolder("library.framelens", "com.x");
    CHECK(nameIn(folder, "").starts_with("Recording "));
    CHECK(nameIn(folder, "Mine") == "Mine");
    CHECK(nameIn("level-3", "").empty());
}

TEST_CASE("counters: a sleeping GPU has no reading") {
    Rig rig(R"("gpubusy": "      0       0", "usbPowered": false)");
    CHECK_FALSE(rig.sampleAfter("1").contains(CounterId::DeviceGpu));
    CHECK(rig.sampler.warnings().empty());
}

TEST_CASE("counters: no CPU reading spans a restart or a hole") {
    Rig rig(R"("android": 13)", cpuAndTraffic);
    rig.sampleAfter("1");
    rig.standIn.play("kill-app");
    CHECK_FALSE(rig.sampleAfter("1").contains(CounterId::Cpu));
    CHECK_FALSE(rig.sampler.isAppRunning());
    rig.standIn.play("skip 1");
    rig.standIn.play("launch");
    CHECK(rig.sampleAfter("1")[CounterId::Cpu] == Approx(25)); // 50% for one of two seconds.
    rig.standIn.play("unplug");
    CHECK_THROWS_AS(rig.sampler.sample(rig.shell), Disconnected);
    rig.standIn.play("replug");
    CHECK_FALSE(rig.sampleAfter("5").contains(CounterId::Cpu));
    CHECK(rig.sampleAfter("1")[CounterId::Cpu] == Approx(50));
}

TEST_CASE("counters: a screen recording is stopped, fetched and removed") {
    const test::TempFolder folder;
    const int android = GENERATE(13, 14);
    Rig rig(R"("android": )" + std::to_string(android));
    rig.standIn.setScreenRecording(folder.write("source", "the whole video"));
    ScreenRecording recording(rig.phone);
    CHECK(recording.startedAt() == 8600s);
    CHECK(recording.limit() == (android == 13 ? 3min : 60min));
    rig.standIn.play("unplug");
    CHECK_THROWS_AS(recording.finish(folder / "screen.mp4"), Disconnected);
    CHECK_FALSE(fs::exists(folder / "screen.mp4"));
    rig.standIn.play("replug");
    recording.finish(folder / "screen.mp4");
    CHECK(test::readFile(folder / "screen.mp4") == "the whole video");
    CHECK(rig.phone.shell().run("ls /data/local/tmp; pidof screenrecord").text.empty());
}

TEST_CASE("counters: a phone that cannot record its screen says why") {
    const Rig rig(R"("denied": ["screenrecord"])");
    CHECK_THROWS_WITH(ScreenRecording(rig.phone), containsText("Permission denied"));
}

TEST_CASE("counters: a recording's folder can be imported after every write") {
    using enum CounterId;
    const test::TempFolder folder;
    folder.write("frames.csv", test::frameTimesCsv({{250, 20}}));
    CHECK_THROWS_WITH(app::makeEmptyFolder(folder.path()), containsText("not empty"));
    app::CountersFile file(folder.path());
    const Labels labels{.name = "A \"b\" \\ ü", .version = "1.10", .tags = {"x"}};
    app::writeSessionJson(
        folder.path(),
        {.labels = labels, .started = 1'769'851'801'250ms, .warnings = {"It rained."}});
    CHECK_THAT(test::readFile(folder / "session.json"), containsText("2026-01-31T09:30:01.250Z"));
    Session session = app::readSession(folder.path()).session;
    CHECK(session.annotations.labels == labels);
    CHECK(session.origin.warnings == std::vector<std::string>{"It rained."});
    CHECK(session.capture->counters.empty());

    file.append(std::vector<CounterReading>{{Cpu, 101s, 100}, {Received, 101s, 5e9}}, 100s);
    file.append(std::vector<CounterReading>{{Cpu, 100500ms, 7}, {Cpu, 102s, 12.345678}}, 100s);
    session = app::readSession(folder.path()).session;
    CHECK(session.origin.warnings.size() == 1);
    CHECK(session.capture->counters ==
          std::vector<Counter>{{"cpu_pct", "%", {{1s, 2s}, {100, 12.35}}},
                               {"app_net_rx_bytes", "B", {{1s}, {5e9}}}});
}

TEST_CASE("counters: their names are understood") {
    using enum metrics::CounterKind;
    const std::array kinds{Cpu,         Memory,      Memory,      Gpu,   Gpu,     Battery,
                           Temperature, Temperature, Temperature, Other, Network, Network};
    for (std::size_t i = 0; i < counterNames.size(); ++i) {
        const metrics::CounterTraits traits = metrics::traitsOfKey(counterNames.at(i).column);
        CAPTURE(traits.key);
        CHECK(traits.kind == kinds.at(i));
        CHECK(traits.unit == counterNames.at(i).unit);
        CHECK(traits.cumulative == (traits.kind == Network));
        CHECK(metrics::trafficCaveat(traits).empty());
    }
}
