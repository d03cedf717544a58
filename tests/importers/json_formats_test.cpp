#include "tests/importers/reading.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;

namespace {

using Values = std::vector<double>;

std::string capFrameX(const std::string& runs) {
    return R"({"Hash":"A","Info":{"ProcessName":"racer.exe","GPU":"Café 9","Comment":null},"Runs":[)" +
           runs + "]}";
}

const std::string plainRun = R"({"CaptureData":{"MsBetweenPresents":[10,20.5,30]}})";

const std::string gameBenchRates = R"({"sessionId":"s1","samples":[
    {"fpsValue":60,"timestamp":5000},{"fpsValue":0,"timestamp":6012},
    {"fpsValue":30,"timestamp":6995},{"fpsValue":50,"timestamp":17000}]})";

} // namespace

TEST_CASE("CapFrameX gives a session for each run, with its sensors on its own clock") {
    const auto runs = readRunsIn(capFrameX(R"(
        {"CaptureData":{"TimeInSeconds":[0,0.5,1],"MsBetweenPresents":[500,500,500],
                        "Dropped":[false,true,false]},
         "SensorData":{"MeasureTime":[0.25,0.75],"GpuUsage":[90,95],"CpuTemp":[0,0]}},
        {"CaptureData":{"TimeInSeconds":[1.5,1.9],"MsBetweenPresents":[400,600],
                        "Dropped":[false,false],"MsUntilDisplayed":[0,12]},
         "SensorData":null,
         "SensorData2":{"MeasureTime":{"Values":[1.0,1.5]},"BetweenMeasureTime":{"Values":[0.25,0.5]},
            "/gpu/0/t":{"Name":"GPU Core","Type":"Temperature","Values":[61,"NaN"]},
            "/gpu/0/l":{"Name":"GPU Core","Type":"Load","Values":[70,80]},
            "/gpu/0/f":{"Name":"GPU Fan","Type":"Fan","Values":[900,950]}}})"));
    REQUIRE(runs.size() == 2);
    CHECK(frameMillis(runs[0]) == Millis{500, 500, 500});
    CHECK(mainStream(runs[0]).dropped == std::vector<std::uint8_t>{0, 1, 0});
    CHECK(runs[0].capture->counters ==
          std::vector<Counter>{{"gpu_pct", "%", {{250ms, 750ms}, {90, 95}}}});
    CHECK(runs[0].annotations.labels.app == "racer.exe");
    CHECK(frameMillis(runs[1]) == Millis{400, 600});
    CHECK(mainStream(runs[1]).dropped == std::vector<std::uint8_t>{1, 0});
    CHECK(counterNamed(runs[1], "gpu_pct").readings == Series{{250ms, 750ms}, {70, 80}});
    CHECK(counterNamed(runs[1], "gpu_temp_c").readings.values == Values{61});
    CHECK(counterNamed(runs[1], "GPU Fan (Fan)").unit == "RPM");
}

TEST_CASE("JSON reads the same however it was saved") {
    const std::string clean = capFrameX(plainRun);
    std::string latin = clean;
    latin.replace(latin.find("é"), 2, "\xE9");
    std::string wide = "\xFF\xFE";
    for (const char c : latin) {
        wide.append({c, '\0'});
    }
    const std::string resorted =
        "\r\n{\r\n \"Runs\" : [" + plainRun +
        R"(], "Info" : {"Load": NaN, "Low": -Infinity, "GPU" : "Caf\u00e9 9"}})";
    const std::string pasted =
        "```json\n// Run 3\n" +
        capFrameX(R"({"CaptureData":{"MsBetweenPresents":["10","20.5",30,]},})") + "\n```\n";
    for (const std::string& text : {clean, pasted, "\xEF\xBB\xBF" + clean, latin, wide, resorted}) {
        const Session session = readText(text);
        CHECK(frameMillis(session) == Millis{10, 20.5, 30});
        CHECK(session.annotations.labels.device == "Café 9");
    }
}

TEST_CASE("Broken JSON is refused with its line and cause") {
    const auto [rest, line, word] = GENERATE(table<std::string, std::size_t, std::string>({
        {"\n[1,\n2 3]}]}", 3, "broken"},
        {"\n[1,2", 2, "cut short"},
        {"\n\n" + repeated("[", 100'000), 3, "nested"},
        {"1}]}\nmore", 2, "broken"},
    }));
    const Problem problem = refusalOf(R"({"Runs":[{"CaptureData":)" + rest);
    CHECK(problem.line == line);
    CHECK_THAT(problem.cause, containsText(word));
}

TEST_CASE("A CapFrameX file without sound frames is refused") {
    CHECK_THAT(refusalOf(capFrameX("")).cause, containsText("no CapFrameX run"));
    const std::string bad = GENERATE("-1", "1e300", "\"fast\"");
    CHECK_THAT(
        refusalOf(capFrameX(R"({"CaptureData":{"MsBetweenPresents":[10,)" + bad + "]}}")).cause,
        containsText("Value 2"));
}

TEST_CASE("Flashlight gives a session for each iteration that succeeded") {
    const auto runs =
        readRunsIn(R"json({"name":"Feed (com.example.shop)","specs":{"refreshRate":125},
      "iterations":[
        {"time":900,"status":"SUCCESS","measures":[
          {"time":500,"fps":40,"ram":100,"cpu":{"perName":{"UI Thread":70,"Jit":50},"perCore":{"0":99}}},
          {"time":1000,"fps":60,"ram":110,"cpu":{"perName":{"UI Thread":5}}}]},
        {"time":1,"status":"FAILURE","measures":[{"time":500,"fps":1}]},
        {"time":800,"measures":[{"time":500,"fps":10},{"time":1000,"fps":20},{"time":400,"fps":30}]}]})json");
    REQUIRE(runs.size() == 2);
    CHECK(mainStream(runs[0]).fpsReadings == Series{{500ms, 1000ms}, {40, 60}});
    CHECK(mainStream(runs[0]).refresh.at(0).period == 8ms);
    CHECK(counterNamed(runs[0], "cpu_pct").readings == Series{{0ms, 500ms}, {120, 5}});
    CHECK(counterNamed(runs[0], "memory_mb").readings.values == Values{100, 110});
    CHECK(runs[0].annotations.labels.app == "com.example.shop");
    CHECK(runs[0].origin.reported.empty());
    CHECK_THAT(warnings(runs[0]), containsText("idle time") &&
                                      containsText("1 iteration that failed") &&
                                      !containsText("restart"));
    CHECK(millis(mainStream(runs[1]).fpsReadings.times) == Millis{500, 1000, 1400});
    CHECK_THAT(warnings(runs[1]), containsText("1 restart"));
}

TEST_CASE("GameBench's answers about one session join its frame rates") {
    const TempFolder folder;
    folder.write("fps.json", gameBenchRates);
    folder.write("janks.json",
                 R"({"response":{"sessionId":"s1","samples":[{"numJanks":3,"timestamp":6012}]}})");
    folder.write("a-stranger.json",
                 R"({"sessionId":"s2","samples":[{"numJanks":9,"timestamp":5000}]})");
    folder.write("markers.json",
                 R"([{"sessionId":"s1","tsStart":5000,"tsEnd":7000,"label":"Boss"}])");
    folder.write("stability.json",
                 R"({"request":{"address":"/s1/fpsStability"},"response":[[[30,20],[60,80]]]})");
    folder.write("details.json", R"({"id":"s1","fpsMedian":40,"locationCoords":{"lat":12.5},
        "app":{"name":"Racer","version":"1.2","packageName":"com.example.racer"},
        "device":{"model":"Phone 8","serial":"SECRET"}})");
    folder.write("memory.json", R"({"sessionId":"s1","samples":[{"pss":9,"timestamp":5000}]})");
    const importers::Discovery found = discover(folder.path());
    CHECK(found.failedRuns.empty());
    REQUIRE(found.skipped.size() == 2);
    CHECK(found.skipped[0].file.filename() == "a-stranger.json");
    CHECK(found.skipped[1].file.filename() == "memory.json");

    const Session session = readPath(folder.path()).session;
    CHECK(mainStream(session).fpsReadings == Series{{1s, 2s, 3s, 13s}, {60, 0, 30, 50}});
    CHECK(mainStream(session).lost == std::vector<TimeRange>{{3s, 12s}});
    CHECK(counterNamed(session, "gamebench_janks").readings.values == Values{0, 3, 0, 0});
    CHECK(session.annotations.markers == std::vector<Marker>{{{1s, 3s}, "Boss"}});
    CHECK(fact(session, "Peak of GameBench's stability chart") == "60 FPS");
    CHECK(session.annotations.labels.version == "1.2");
    CHECK(session.annotations.labels.device == "Phone 8");
    for (const Fact& kept : session.origin.facts) {
        CHECK_THAT(kept.value, !containsText("SECRET") && !containsText("12.5"));
    }
    for (const char* name : {"janks.json", "markers.json", "stability.json", "details.json"}) {
        CHECK_THAT(refusalOfPath(folder / name).cause, containsText("GameBench"));
    }
}

TEST_CASE("GameBench timestamps in seconds get a warning") {
    CHECK_THAT(warnings(readText(R"({"samples":[{"fpsValue":60,"timestamp":5},
        {"fpsValue":50,"timestamp":6},{"fpsValue":40,"timestamp":7}]})")),
               containsText("1 ms apart") && containsText("unit looks wrong"));
    CHECK_THAT(warnings(readText(gameBenchRates)), !containsText("unit"));
}

TEST_CASE("Flashlight's measures after the last frame rate stay, with their resources") {
    const Session session = readText(R"({"iterations":[{"measures":[
        {"time":500,"fps":40,"ram":100},{"time":1000,"ram":500},{"time":1500,"ram":900}]}]})");
    CHECK(mainStream(session).span() == TimeRange{0ms, 1500ms});
    CHECK(mainStream(session).lost == std::vector<TimeRange>{{500ms, 1500ms}});
    CHECK(counterNamed(session, "memory_mb").readings.values == Values{100, 500, 900});
}
