#include "framelens/app/query.h"
#include "framelens/app/rules.h"
#include "framelens/app/search.h"
#include "framelens/device/facts.h"
#include "framelens/device/launching.h"
#include "framelens/device/layers.h"
#include "framelens/device/screenshot.h"
#include "framelens/importers/frame_journal.h"
#include "framelens/importers/layer_list.h"
#include "framelens/media/device_times.h"
#include "framelens/vision/trace.h"
#include "src/device/counters/parsers.h"
#include "src/store/column_codec.h"
#include "src/store/compression.h"
#include "src/store/damage.h"
#include "tests/fuzz/targets.h"

namespace framelens::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view package = "com.example.app";
constexpr int uid = 10123;

Bytes bytesOf(std::string_view input) {
    return {input.begin(), input.end()};
}

void readRules(std::string_view input) {
    for (const app::Rule& rule : app::parseRules(input).rules) {
        app::doubtAbout(rule);
        const std::string text = app::ruleText(rule);
        const std::vector<app::Rule> again = app::parseRules(text).rules;
        expect(again.size() == 1 && app::ruleText(again[0]) == text, "it reads back: " + text);
    }
}

void readQuery(std::string_view input) {
    std::vector<SessionSummary> sessions(2);
    sessions[0].labels = {.app = "Shop", .version = "1.9"};
    sessions[1].labels = {.app = "Shop", .version = "1.10"};
    app::matchesSearch(sessions[0], input);
    app::startsWithQueryKey(input);
    app::idsIn(input);
    app::requireMatches(sessions, input);
}

void readPhoneReply(std::string_view text) {
    using namespace device;
    parseProcessList(text, package);
    const std::vector<ProcessTimes> later = parseProcessTimes(text.substr(text.size() / 2));
    cpuPercent({1s, parseProcessTimes(text)}, {2s, later});
    parseRssAnonKib(text);
    parsePssKib(text);
    parseGpuBusy(text);
    parseGpuWork(text, uid);
    parseBattery(text);
    parseHeat(text);
    parseUidStatsMap(text, uid);
    parseQtaguid(text, uid);
    parseNetstatsHistory(text, uid);
    parseBootTime(text);
    parseTimeAsleep(text);
    parseWallClock(text);
    parsePackageList(text, package);
    parseAppVersion(text);
    parseLaunchActivity(text, package);
    parseStartReport(text);
    parseLayoutDump(text);
    pngIn(text);
    mayDrawFor(importers::layerNameIn(text).value_or(""), package);
}

/// As two polls of a recording.
void readPhoneDumps(std::string_view text) {
    using namespace importers;
    FrameJournal latency(DumpKind::Latency, 1s);
    FrameJournal framestats(DumpKind::FrameStats, 1s);
    Nanos now = 2s;
    for (const std::string_view dump : {text.substr(0, text.size() / 2), text}) {
        const FrameJournal::Poll poll{.asked = {now, now + 10ms}, .at = now};
        latency.addDump(readLatencyDump("Layer", dump), poll);
        for (const DumpedLayer& window : readFramestatsDump(dump)) {
            framestats.addDump(window, poll);
        }
        now += 1s;
    }
    for (FrameJournal* journal : {&latency, &framestats}) {
        journal->close();
        journal->takeText();
        journal->recent();
    }
}

/// The input is compressed first, or it would never pass the checksum.
void readChunk(std::string_view input) {
    const store::Chunks chunks{store::compress(bytesOf(input))};
    try {
        const std::vector<std::int64_t> integers = store::decodeIntegers(chunks);
        expect(store::decodeIntegers(store::encodeIntegers(integers)) == integers, "no loss");
        store::encodeReals(store::decodeReals(chunks));
    } catch (const store::Damage& damage) {
        throw Error({.cause = damage.what()});
    }
}

void readTrace(std::string_view input) {
    const Bytes trace = bytesOf(input);
    vision::TraceReader reader(trace);
    for (int frames = 0; frames < 1000 && reader.next(); ++frames) {
        for (const int cell : reader.changedCells()) {
            expect(cell >= 0 && cell < std::ssize(reader.glimpse().luma), "cells are inside");
        }
    }
}

} // namespace

std::vector<FuzzTarget> memoryTargets() {
    return {{"rules", readRules},
            {"query", readQuery},
            {"phone-reply", readPhoneReply},
            {"phone-dumps", readPhoneDumps},
            {"chunk", readChunk},
            {"video-trace", readTrace},
            {"video-times", [](std::string_view input) { media::deviceTimesIn(bytesOf(input)); }}};
}

} // namespace framelens::test
