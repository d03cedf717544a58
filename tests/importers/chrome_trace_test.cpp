#include "tests/importers/reading.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;

namespace {

/// `millis` counts from the trace's first event.
std::string event(const std::string& name, int millis, const std::string& args,
                  const std::string& phase = "I", int pid = 5) {
    return R"({"name":")" + name + R"(","ph":")" + phase + R"(","id2":{"local":"0x)" +
           (args.find("PARTIAL") == std::string::npos ? "1" : "2") + R"("},"pid":)" +
           std::to_string(pid) + R"(,"ts":)" + std::to_string(9'000'000 + 1000 * millis) +
           R"(,"args":{)" + args + "}},\n";
}

/// Refreshes are 10 ms apart.
std::string inRefresh(const std::string& name, int refresh, int delay = 0, int pid = 5) {
    return event(name, 10 * refresh + delay,
                 R"("layerTreeId":1,"frameSeqId":)" + std::to_string(refresh), "I", pid);
}

/// Reported twice, as a frame with an update from each thread is.
std::string reports(int refresh) {
    std::string text;
    for (const std::string state : {"ALL", "PARTIAL"}) {
        text += event("PipelineReporter", 10 * refresh + 9, R"("of":")" + state + "\"", "e") +
                event("PipelineReporter", 10 * refresh,
                      R"("frame_reporter":{"layer_tree_host_id":1,"state":"STATE_PRESENTED_)" +
                          state + R"(","frame_sequence":)" + std::to_string(refresh) + "}",
                      "b");
    }
    return text;
}

const std::string opening =
    R"({"name":"process_name","ph":"M","pid":1,"ts":0,"args":{"name":"Browser"}},)" +
    event("FrameCommittedInBrowser", 0,
          R"("data":{"processId":5,"url":"https://me:secret@shop.test:8443/me/cart?token=1"})");

std::string animation(bool hasDraws, bool hasReports) {
    std::string text = opening;
    for (const int refresh : {6, 1, 2, 5}) {
        text += hasDraws
                    ? inRefresh("BeginFrame", refresh) + inRefresh("DrawFrame", refresh, refresh)
                    : "";
        text += hasReports ? reports(refresh) : "";
    }
    return text + (hasDraws ? inRefresh("DroppedFrame", 3) + inRefresh("DroppedFrame", 4) : "");
}

std::string drawnIn(std::initializer_list<int> refreshes, bool hasBeginnings = true) {
    std::string text;
    for (const int refresh : refreshes) {
        text += hasBeginnings ? inRefresh("BeginFrame", refresh) : "";
        text += inRefresh("DrawFrame", refresh, 2);
    }
    return text;
}

std::string droppedIn(int first, int last) {
    std::string text;
    for (int refresh = first; refresh <= last; ++refresh) {
        text += inRefresh("DroppedFrame", refresh);
    }
    return text;
}

std::string closed(const std::string& events) {
    return "[" + events + "{}]";
}

} // namespace

TEST_CASE("A Chrome trace counts each frame once, when it was presented") {
    std::string events = animation(true, true);
    for (int refresh = 1; refresh < 9; ++refresh) {
        events += inRefresh("DrawFrame", refresh, 0, 1);
    }
    for (const std::string& text :
         {closed(events), "[" + events, R"({"traceEvents":)" + closed(events) + "}"}) {
        const Session session = readText(text);
        const Stream& stream = mainStream(session);
        CHECK(stream.name == "shop.test");
        CHECK(session.annotations.labels.app == "shop.test");
        CHECK(session.capture->streams.at(1).name == "Browser");
        CHECK(millis(stream.ends) == Millis{29, 59, 69});
        CHECK(frameMillis(session) == Millis{10, 30, 10});
        CHECK(millis(stream.drawTimes) == Millis{2, 25, 6});
        CHECK(stream.refresh.at(0).period == 10ms);
        CHECK(fact(session, "Frames that Chrome dropped") == "2");
        CHECK(session.capture->clockOrigin == 9s);
        CHECK(warnings(session).empty());
    }
}

TEST_CASE("A Chrome trace may have only draws, or only reports") {
    CHECK(frameMillis(readText(closed(animation(true, false)))) == Millis{11, 33, 11});
    CHECK(frameMillis(readText(closed(animation(false, true)))) == Millis{10, 30, 10});
}

TEST_CASE("A freeze at the end of a Chrome trace is one more frame") {
    const std::string start = opening + drawnIn({1, 2, 3, 4});
    const Session frozen = readText(closed(start + droppedIn(5, 204)));
    CHECK(frameMillis(frozen) == Millis{10, 10, 10, 2008});
    CHECK(mainStream(frozen).drawTimes.back() == 2s);
    CHECK_THAT(warnings(frozen), containsText("lasted 2") && containsText("00.050"));

    const Session atRest = readText(closed(start + droppedIn(5, 6)));
    CHECK(frameMillis(atRest) == Millis{10, 10, 10});
    CHECK(warnings(atRest).empty());
}

TEST_CASE("A gap of dropped frames in a Chrome trace is draw time, and no wait") {
    const bool hasBeginnings = GENERATE(true, false);
    const std::string drops = GENERATE(droppedIn(5, 104), droppedIn(5, 50) + droppedIn(54, 101));
    const Session session =
        readText(closed(opening + drawnIn({1, 2, 3, 4, 105, 106}, hasBeginnings) + drops));
    CHECK(frameMillis(session) == Millis{10, 10, 10, 1010, 10});
    CHECK(mainStream(session).drawTimes.at(3) == 1002ms);
}

TEST_CASE("A freeze in a Chrome trace is kept apart from the pauses around it") {
    const auto read = [](int first, int last) {
        return readText(closed(opening + drawnIn({1, 2, 3, 4, 500}) + droppedIn(first, last)));
    };
    CHECK(frameMillis(read(400, 499)) == Millis{10, 10, 10, 3958, 1002});
    CHECK(mainStream(read(400, 499)).drawTimes.back() == 1002ms);
    CHECK(frameMillis(read(200, 299)) == Millis{10, 10, 10, 1958, 1000, 2002});
    CHECK(mainStream(read(200, 299)).drawTimes.at(4) == 1s);
    CHECK(frameMillis(read(200, 201)) == Millis{10, 10, 10, 4960});
}

TEST_CASE("A Chrome trace of screenshots alone is a session") {
    const TempFolder folder;
    const SessionContent content = readPath(folder.write(
        "trace.json", closed(opening + event("Screenshot", 70, R"("snapshot":"/9j/Ag==")", "O") +
                             event("Screenshot", 50, R"("snapshot":"/9j/AQI=")", "O") +
                             event("Screenshot", 60, R"("snapshot":"/9j/*!")", "O"))));
    CHECK(content.session.capture == nullptr);
    CHECK(millis(content.session.screenshotTimes) == Millis{50, 70});
    CHECK(content.screenshot(0) == Bytes{0xFF, 0xD8, 0xFF, 1, 2});
    CHECK(content.screenshot(1) == Bytes{0xFF, 0xD8, 0xFF, 2});
    CHECK_THAT(warnings(content.session), containsText("1 damaged screenshot"));
    CHECK_THAT(refusalOf(closed(opening)).remedy, containsText("Performance panel"));
}
