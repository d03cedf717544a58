#include "tests/importers/reading.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using namespace std::string_literals;

namespace {

constexpr std::int64_t boot = 400'000'000'000'000;
constexpr std::int64_t tick = 10'000'000;

std::string at(std::int64_t ticks, std::int64_t plusMillis = 0) {
    return std::to_string(boot + ticks * tick + plusMillis * 1'000'000);
}

/// Frames `from` up to `to`, one every `ticks` of 10 ms.
std::string latencyRows(int from, int to, int ticks = 1) {
    std::string text;
    for (int i = from; i < to; ++i) {
        text += at(i * ticks, -9) + "\t" + at(i * ticks) + "\t" + at(i * ticks, -7) + "\n";
    }
    return text;
}

/// The ring once `shown` frames have been shown.
std::string ring(int shown, int ticks = 1) {
    const int first = std::max(0, shown - 127);
    return "10000000\n" + repeated("0\t0\t0\n", 127 - (shown - first)) +
           latencyRows(first, shown, ticks) + "\n";
}

const std::string statsHeader = "---PROFILEDATA---\nFlags,IntendedVsync,FrameInterval,"
                                "FrameStartTime,FrameCompleted,DisplayPresentTime,\n";

/// A frame every 10 ms that takes 4 or 6 ms and is shown after 20. The last `stale` rows hold an
/// old present time, and the interval jitters under the wrong label.
std::string statsTable(int from, int to, int stale = 4) {
    std::string text = statsHeader;
    for (int i = from; i < to; ++i) {
        text += "0," + at(i) + "," + at(i, 1) + "," + std::to_string(tick + (i % 3 - 1) * 900) +
                "," + at(i, i % 2 ? 4 : 6) + "," + at(i + (i < to - stale ? 2 : -118)) + ",\n";
    }
    return text + "---PROFILEDATA---\n";
}

std::string statsWindow(const std::string& name, const std::string& table) {
    return "\tcom.shop/" + name + "/android.view.ViewRootImpl@1f (visibility=0)\n\n" + table;
}

const std::string statsBanner = "** Graphics info for pid 7 [com.shop] **\nProfile data in ms:\n";

} // namespace

TEST_CASE("A dump that does not overlap leaves a hole") {
    const std::string period = "10000000\n";
    CHECK(mainStream(readText(ring(100) + ring(400))).lost ==
          std::vector<TimeRange>{{990ms, 2730ms}});
    CHECK(mainStream(readText(period + latencyRows(0, 64) + period + latencyRows(90, 154))).lost ==
          std::vector<TimeRange>{{630ms, 900ms}});
    CHECK(mainStream(readText(ring(100) + ring(227))).lost.empty());

    const Session cleared =
        readText(ring(3) + period + repeated("0\t0\t0\n", 125) + latencyRows(50, 52));
    CHECK(frameMillis(cleared) == Millis{10, 10, 10});
    CHECK(mainStream(cleared).lost == std::vector<TimeRange>{{20ms, 500ms}});

    const std::string clearedInTime =
        ring(9, 3) + period + repeated("0\t0\t0\n", 118) + latencyRows(9, 18, 3);
    CHECK(frameMillis(readText(clearedInTime)) == Millis(17, 30));
}

TEST_CASE("A pending frame is taken from the next poll") {
    const Session session =
        readText("10000000\n" + latencyRows(0, 2) + at(9, -9) + "\t9223372036854775807\t" + at(9) +
                 "\n\n10000000\n" + latencyRows(9, 136));
    CHECK(mainStream(session).lost.empty());
    CHECK(frameMillis(session).at(1) == 80);
}

TEST_CASE("A row between two frames that never gets a present time is warned of") {
    const std::string dump = "10000000\n" + latencyRows(0, 3) + at(3, -9) + "\t-1\t" + at(3) +
                             "\n" + latencyRows(4, 6) + "\n";
    const Session session = readText(dump + dump);
    CHECK(frameMillis(session) == Millis{10, 10, 20, 10});
    CHECK_THAT(warnings(session), containsText("1 row with no present time"));
    CHECK_THAT(warnings(session), containsText("on line 5"));
    CHECK_THAT(warnings(readText(dump + ring(6))), !containsText("no present time"));
}

TEST_CASE("A log of over 32 GiB is refused without being read") {
    const TempFolder folder;
    const auto file = folder.write("huge.txt", repeated(ring(127), 400));
    std::filesystem::resize_file(file, std::uintmax_t{33} << 30U);
    CHECK_THAT(refusalOfPath(file).cause, containsText("32 GiB"));
}

TEST_CASE("A latency dump's period applies to its new frames") {
    const Session session = readText(ring(10) + "20000000\n" + latencyRows(0, 20));
    CHECK(mainStream(session).refresh == std::vector<RefreshChange>{{0ms, 10ms}, {90ms, 20ms}});
}

TEST_CASE("Layers stay apart and other lines are ignored") {
    const Session named = readText("$ adb shell dumpsys SurfaceFlinger --latency 'Controls#1'\n" +
                                   ring(3) + "$ dumpsys SurfaceFlinger --latency 'Video#2'\n" +
                                   "SurfaceFlinger appears to be unresponsive\n" + ring(9) + at(9));
    CHECK(mainStream(named).name == "Video#2");
    CHECK(named.capture->streams.size() == 2);
    CHECK_THAT(warnings(named), containsText("cut off"));

    CHECK(readText(ring(127) + latencyRows(0, 127, 2)).capture->streams.size() == 2);
}

TEST_CASE("A dump of the wrong layer says how to find the right one") {
    const Problem problem =
        refusalOf(GENERATE("16666667\n"s, repeated("11111111\n\n", 5), ring(0)));
    CHECK_THAT(problem.cause, containsText("layer"));
    CHECK_THAT(problem.remedy, containsText("--list"));
}

TEST_CASE("Stale present times make no false frames") {
    const Session session = readText(statsBanner + statsWindow("Main", statsTable(0, 120)));
    const Stream& stream = mainStream(session);
    CHECK(frameMillis(session) == Millis(119, 10));
    CHECK(stream.drawTimes.at(0) == 4ms);
    CHECK(stream.refresh == std::vector<RefreshChange>{{0ms, 10ms}});
    CHECK(session.capture->defaultProfile == Profile::App);
    CHECK(session.annotations.labels.app == "com.shop");
    CHECK_THAT(fact(session, "Frame time"), containsText("DisplayPresentTime, estimated for 4"));
}

TEST_CASE("A late frame without a present time is given a refresh for composing") {
    // It is complete after 16 ms, so composing starts at 20 and it is shown at 30.
    std::string table = statsTable(0, 10, 0);
    table.insert(table.rfind("---PROFILEDATA---"), "0," + at(10) + "," + at(10, 1) + "," +
                                                       std::to_string(tick) + "," + at(11, 6) +
                                                       ",0,\n");
    CHECK(frameMillis(readText(table)).back() == 20);
}

TEST_CASE("Without present times frames end when they are completed") {
    const Session session = readText(statsTable(0, 4, 4));
    CHECK(frameMillis(session) == Millis{8, 12, 8});
    CHECK_THAT(fact(session, "Frame time"), containsText("FrameCompleted"));
}

TEST_CASE("Framestats polls are joined per window") {
    std::string text;
    for (const int first : {0, 100, 500}) {
        text += statsBanner + statsWindow("Dialog", statsTable(0, 20)) +
                statsWindow("Empty", statsTable(0, 0)) +
                statsWindow("Main", statsTable(first, first + 120));
    }
    const Session session = readText(text);
    REQUIRE(session.capture->streams.size() == 2);
    CHECK(mainStream(session).name == "com.shop/Main");
    CHECK(frameMillis(session) == Millis(219 + 119, 10));
    CHECK(mainStream(session).lost == std::vector<TimeRange>{{2190ms, 5000ms}});
}

TEST_CASE("Only skipped and unfinished framestats rows are left out") {
    const auto row = [](int flags, int i, const std::string& completed) {
        return std::to_string(flags) + "," + at(i) + "," + completed + ",\n";
    };
    const Session session = readText("Flags,IntendedVsync,FrameCompleted,\n" + row(1, 0, at(0, 5)) +
                                     row(2, 1, at(1, 5)) + row(8, 2, at(2, 5)) +
                                     row(0, 3, at(3, 5)) + row(0, 4, "0") + "0," + at(5) + ",4");
    CHECK(frameMillis(session) == Millis{10, 20});
}

TEST_CASE("A gfxinfo dump without frames says what to do") {
    CHECK_THAT(refusalOf(statsBanner + "Total frames rendered: 21\n").remedy,
               containsText("Add framestats"));
    CHECK_THAT(refusalOf(statsBanner + statsTable(0, 0)).remedy, containsText("SurfaceView"));
}
