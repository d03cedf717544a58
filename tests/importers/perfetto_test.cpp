#include "tests/importers/reading.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

#include <zlib.h>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using namespace std::string_literals;

namespace {

std::string varint(std::int64_t value) {
    std::string bytes;
    for (; value >= 128; value /= 128) {
        bytes += static_cast<char>(128 + value % 128);
    }
    return bytes + static_cast<char>(value);
}

std::string field(std::int64_t id, std::int64_t value) {
    return varint(id * 8) + varint(value);
}

std::string field(std::int64_t id, const std::string& bytes) {
    return varint(id * 8 + 2) + varint(std::ssize(bytes)) + bytes;
}

constexpr Nanos boot = 5000s;

/// Times are in milliseconds after `boot`.
struct Trace {
    void slice(int kind, int start, int end, const std::string& details) {
        const auto packet = [&](int millis, const std::string& event) {
            bytes += field(1, field(8, (boot + 1ms * millis).count()) + field(58, 6) +
                                  field(10, 7) + field(76, event));
        };
        ++cookie;
        packet(start, field(kind, field(1, cookie) + details));
        packet(end, field(5, field(1, cookie)));
    }

    void display(int shown) {
        slice(1, shown - 8, shown, field(2, shown));
        slice(2, shown - 8, shown, field(2, shown) + field(4, 1) + field(7, 1));
    }

    void surface(int shown, int work, int presentType = 1, int mask = 1,
                 const std::string& layer = "TX - shop/shop.Main#12", int isBuffer = 1) {
        slice(4, shown - 9 - work, shown - 9,
              field(3, shown) + field(4, 42) + field(5, layer) + field(6, presentType) +
                  field(9, mask) + field(11, isBuffer));
    }

    void frames(std::initializer_list<int> shown) {
        for (const int time : shown) {
            display(time);
            surface(time, 3);
        }
    }

    std::string bytes;
    std::int64_t cookie = 0;
};

Trace scrolling() {
    Trace trace;
    trace.bytes = field(1, field(2, field(1, field(1, 42) + field(3, "shop"s))));
    trace.frames({100, 110, 120, 130, 140});
    trace.display(170);
    trace.surface(170, 5, 4, 1024);
    trace.surface(170, 21, 2, 64);
    trace.frames({180});
    return trace;
}

const Millis scrollingMillis{10, 10, 10, 10, 30, 0, 10};

std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return packed.substr(0, size);
}

/// A zstd frame of one stored block.
std::string inZstdFrame(const std::string& bytes) {
    const std::size_t header = bytes.size() * 8 + 1;
    return "\x28\xB5\x2F\xFD\x00\x38"s + static_cast<char>(header % 256) +
           static_cast<char>(header / 256 % 256) + static_cast<char>(header / 65536) + bytes;
}

} // namespace

TEST_CASE("Perfetto frames are timed by the display frame that showed them") {
    const Session session = readText(scrolling().bytes);
    const Stream& stream = mainStream(session);
    CHECK(stream.name == "shop/shop.Main");
    CHECK(frameMillis(session) == scrollingMillis);
    CHECK(millis(stream.drawTimes) == Millis{3, 3, 3, 3, 21, 5, 3});
    CHECK(stream.dropped == std::vector<std::uint8_t>{0, 0, 0, 0, 0, 1, 0});
    CHECK(stream.jankCauses == std::vector<std::uint32_t>{1, 1, 1, 1, 64, 1024, 1});
    CHECK(stream.refresh == std::vector<RefreshChange>{{0ms, 10ms}});
    CHECK(session.capture->clockOrigin == boot + 100ms);
    CHECK(session.capture->defaultProfile == Profile::App);
    CHECK(session.annotations.labels.app == "shop");
    CHECK(warnings(session).empty());
}

TEST_CASE("Perfetto packets may be compressed, and the tail cut off") {
    const std::string plain = scrolling().bytes;
    CHECK(frameMillis(readText(field(1, field(50, deflated(plain))))) == scrollingMillis);
    CHECK(frameMillis(readText(field(1, field(133, inZstdFrame(plain))))) == scrollingMillis);

    const Session cut = readText(plain.substr(0, plain.size() - 3));
    CHECK(frameMillis(cut) == Millis{10, 10, 10, 10, 30, 0});
    CHECK_THAT(warnings(cut), containsText("cut short"));
    CHECK_THAT(warnings(readText(plain + field(1, field(50, "no zlib"s)))),
               containsText("1 damaged packet"));
}

TEST_CASE("A Perfetto trace cut anywhere gives its first frames or a refusal") {
    const std::string plain = scrolling().bytes;
    for (std::size_t size = 1; size < plain.size(); size += 13) {
        try {
            const Millis frames = frameMillis(readText(plain.substr(0, size), "perfetto"));
            CHECK(frames.front() == 10);
        } catch (const Error& refusal) {
            CHECK(size < plain.size() / 3);
            CHECK_FALSE(refusal.problem().remedy.empty());
        }
    }
}

TEST_CASE("Perfetto's lost packets are lost time, not a long frame") {
    Trace trace;
    trace.frames({100, 110});
    trace.bytes += field(1, field(10, 7) + field(42, 1));
    trace.frames({300, 310});
    const Session session = readText(trace.bytes);
    CHECK(frameMillis(session) == Millis{10, 10});
    CHECK(mainStream(session).lost == std::vector<TimeRange>{{10ms, 200ms}});
}

TEST_CASE("Without an app's buffers, a Perfetto trace is measured by its display") {
    Trace trace;
    for (const int shown : {100, 120, 140}) {
        trace.display(shown);
        trace.surface(shown, 1, 1, 1, "TX - StatusBar#3");
        trace.surface(shown, 1, 1, 1, "TX - Task=1#4", 0);
    }
    const Session session = readText(trace.bytes);
    CHECK(session.capture->streams.size() == 2);
    CHECK(mainStream(session).name == "Display (all layers)");
    CHECK_THAT(warnings(session), containsText("SurfaceView") && containsText("too few"));
}

TEST_CASE("A Perfetto trace without FrameTimeline says how to record one") {
    const Problem problem = refusalOf(repeated(field(1, field(8, 5) + field(10, 1)), 20));
    CHECK_THAT(problem.cause, containsText("FrameTimeline"));
    CHECK_THAT(problem.remedy, containsText("android.surfaceflinger.frametimeline"));
}

TEST_CASE("Logcat's markers join a Perfetto trace on any of its clocks") {
    const auto clock = [](int id, Nanos time) {
        return field(1, field(1, id) + field(2, time.count()));
    };
    // The first frame is at 2026-01-31 09:30:00.100 UTC, and at 70.100 s awake.
    const std::string clocks =
        field(1, field(6, clock(6, boot) + clock(3, 70s) + clock(1, 1769851800s)));
    for (const std::string second : {"01-31 18:30:00", "1769851800", "    70"}) {
        const TempFolder folder;
        folder.write("run.pftrace", clocks + scrolling().bytes);
        const std::string start = second + ".120  42  42 D Game: gb_marker_start - Boss fight\n";
        const std::string stop = second + ".170  42  42 D Game: gb_marker_stop - Boss fight\n";
        folder.write("log.txt", start + stop);
        CAPTURE(second);
        CHECK(readPath(folder.path()).session.annotations.markers ==
              std::vector<Marker>{{{20ms, 70ms}, "Boss fight"}});
    }
}
