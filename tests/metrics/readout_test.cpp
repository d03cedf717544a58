#include "framelens/metrics/readout.h"
#include "tests/metrics/stream_builder.h"
#include "tests/support/catch.h"

using namespace framelens;
using namespace std::chrono_literals;
using metrics::Readout;
using metrics::readoutAt;
using test::StreamBuilder;

namespace {

StreamBuilder& draw(StreamBuilder& builder, int count, Nanos frameTime, Nanos drawTime) {
    for (int i = 0; i < count; ++i) {
        builder.frame(frameTime, drawTime);
    }
    return builder;
}

/// At 50 Hz: 4 s of 5 ms draws at 50 FPS, then 1.2 s of 25 ms draws at 25 FPS.
StreamBuilder slowingApp() {
    StreamBuilder builder;
    draw(builder.refresh(50), 200, 20ms, 5ms);
    return draw(builder, 30, 40ms, 25ms);
}

} // namespace

TEST_CASE("A readout gives the HUD's readings of the draw times before a moment") {
    const metrics::Timeline timeline = slowingApp().timeline();
    const Readout quick = readoutAt(timeline, {}, 3s);
    CHECK(quick.ofDrawTimes);
    CHECK(quick.times == std::vector<Nanos>(120, 5ms));
    CHECK(quick.period == 20ms);
    CHECK(quick.maxFps == 50); // Not 200: the display is the limit.
    CHECK(quick.dropPct == 0);
    CHECK_FALSE((quick.cpuPct || quick.gpuPct || quick.memoryMb));

    // The sixth slow frame ends at 4.24 s, and 13 quick ones end after 3.74 s.
    const Readout turning = readoutAt(timeline, {}, 4210ms);
    CHECK(*turning.meanMs == Approx((6 * 25 + 13 * 5) / 19.0));
    CHECK(turning.dropPct == 5);
    CHECK(turning.p95Ms == 5); // The 114th of 120.
    CHECK(*turning.presentedFps == Approx(6 + 38));
    CHECK(readoutAt(timeline, {}, 4241ms).p95Ms == 25);

    const Readout slow = readoutAt(timeline, {}, 5200ms);
    CHECK(slow.meanMs == 25);
    CHECK(slow.maxFps == 40);
    CHECK(slow.dropPct == 25);
    CHECK(*slow.presentedFps == Approx(25));

    const Readout first = readoutAt(timeline, {}, 0s);
    CHECK(first.times.size() == 1);
    CHECK(*first.presentedFps == Approx(50));
}

TEST_CASE("A readout never passes frame times off as draw times") {
    const auto builder = StreamBuilder().frames({20}, 50).frames({2000}).frames({20}, 5);
    const Readout frozen = readoutAt(builder.timeline(), {}, 1500ms);
    CHECK_FALSE((frozen.ofDrawTimes || frozen.maxFps || frozen.dropPct));
    CHECK(frozen.meanMs == 2000);
    CHECK(*frozen.presentedFps == Approx(0.5));

    const metrics::Timeline app = builder.timeline({.profile = Profile::App});
    CHECK_FALSE(readoutAt(app, {}, 2500ms).meanMs);
    CHECK(readoutAt(app, {}, 3100ms).times == std::vector<Nanos>(55, 20ms));

    const Readout sampled =
        readoutAt(StreamBuilder().readings(1s, {60, 42, 30}).timeline(), {}, 1500ms);
    CHECK(sampled.presentedFps == 42);
    CHECK_FALSE((sampled.meanMs || sampled.p95Ms));
}

TEST_CASE("A readout skips unknown draw times and stops at a hole") {
    StreamBuilder builder = slowingApp();
    builder.lost(800ms).frame(20ms, 4ms).frame(20ms).frame(20ms, 8ms);
    const Readout inHole = readoutAt(builder.timeline(), {}, 5500ms);
    CHECK(inHole.times.empty());
    CHECK_FALSE((inHole.meanMs || inHole.presentedFps || inHole.dropPct));
    const Readout after = readoutAt(builder.timeline(), {}, 6060ms);
    CHECK(after.times == std::vector<Nanos>{4ms, 8ms});
    CHECK(after.meanMs == 6);
    CHECK(*after.presentedFps == Approx(50));
}

TEST_CASE("A readout follows a recording under way") {
    const std::vector<Counter> counters{
        {"cpu_pct", "%", {{0s, 2s, 4s, 5s}, {90, 10, 40, 100}}},
        {"gpu_memory_mb", "MB", {{0s, 4s}, {7, 7}}},
        {"memory_gib", "GiB", {{0s, 4s}, {0.25, 0.25}}},
    };
    const Stream stream = *slowingApp().stream();
    const Readout live = metrics::latestReadout(stream, counters, 6s);
    CHECK(*live.presentedFps == Approx(25));
    CHECK(*live.cpuPct == Approx((10 + 40 + 100) / 3.0));
    CHECK(*live.memoryMb == Approx(256));
    CHECK_FALSE(live.gpuPct);

    const Readout quiet = metrics::latestReadout(stream, counters, 20s);
    CHECK(quiet.presentedFps == 0);
    CHECK_FALSE((quiet.meanMs || quiet.cpuPct));
    CHECK(metrics::latestReadout({}, counters, 0s).cpuPct == 90);

    std::vector<Counter> ofPhone{{"memory_pss_mib", "MiB", {{0s, 4s}, {300, 300}}},
                                 {"memory_rss_anon_mib", "MiB", {{0s, 4s}, {200, 200}}},
                                 {"gpu_device_pct", "%", {{0s, 4s}, {25, 25}}}};
    CHECK(metrics::latestReadout(stream, ofPhone, 4s).memoryMb.value() == Approx(200));
    CHECK(metrics::latestReadout(stream, ofPhone, 4s).gpuPct.value() == Approx(25));
    ofPhone.push_back({"gpu_app_pct", "%", {{0s, 4s}, {10, 10}}});
    CHECK(metrics::latestReadout(stream, ofPhone, 4s).gpuPct.value() == Approx(10));
}
