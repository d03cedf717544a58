#include "framelens/app/import.h"
#include "framelens/device/layers.h"
#include "framelens/device/screenshot.h"
#include "framelens/importers/frame_journal.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace std::chrono_literals;
using importers::DumpKind;

namespace {

constexpr Nanos origin = 500s;

/// A latency journal of frames on a 10 ms grid, whose times are given in session milliseconds.
class Journal {
public:
    /// A dump made at `at`, of the frames from `first` to `last`; none if `first` is greater.
    void dump(int at, int first, int last, const std::string& layer = "Game#1") {
        std::string text = "10000000\n";
        for (int time = first; time <= last; time += 10) {
            text += "1\t" + std::to_string((origin + 1ms * time).count()) + "\t1\n";
        }
        const Nanos now = origin + 1ms * at;
        journal.addDump(importers::readLatencyDump(layer, text), {{now, now + 5ms}, now});
    }

    std::string text() {
        journal.close();
        return m_text += journal.takeText();
    }

    Session import(const std::string& content) const {
        return app::readSession(m_folder.write("frames.txt", content)).session;
    }
    Stream stream() { return import(text()).capture->streams.at(0); }

    importers::FrameJournal journal{DumpKind::Latency, origin};

private:
    test::TempFolder m_folder;
    std::string m_text;
};

using Holes = std::vector<TimeRange>;

Nanos longestOf(const Stream& stream) {
    return std::ranges::max(stream.frameTimes);
}

} // namespace

TEST_CASE("a journal holds each frame since the start once, and reads back as it was shown") {
    Journal log;
    for (int now = 100; now <= 5000; now += 100) {
        log.dump(now, now - 1260, now);
    }
    const Stream stream = log.stream();
    CHECK(stream.span() == TimeRange{10ms, 5000ms});
    CHECK(stream.frameTimes == std::vector<Nanos>(499, 10ms));
    CHECK(std::ranges::count(log.text(), '\n') == 500 + 4);
    CHECK(log.journal.recent().streams.at(0) == stream);
    CHECK(log.journal.frameCount() == 499);
}

TEST_CASE("a journal's live frames are the latest minute") {
    Journal log;
    for (int now = 1000; now <= 90'000; now += 1000) {
        log.dump(now, now - 1260, now);
    }
    CHECK(log.journal.recent().streams.at(0).ends.front() == 30s);
    CHECK(log.journal.frameCount() == 8999);
}

TEST_CASE("a journal tells a freeze from a hole") {
    Journal log;
    log.dump(500, 10, 500);
    SECTION("dumps that do not overlap") {
        log.dump(3000, 2400, 3000);
        CHECK(log.stream().lost == Holes{{500ms, 2400ms}});
    }
    SECTION("a recreated layer, whose earlier frames are left out") {
        log.dump(800, 205, 795, "Game#2");
        CHECK(log.stream().lost == Holes{{500ms, 505ms}});
    }
    SECTION("a window that was emptied in mid-flow") {
        log.dump(620, 1, 0);
        log.dump(740, 700, 740);
        CHECK(log.stream().lost == Holes{{500ms, 700ms}});
    }
    SECTION("an outage that the next dump makes up for") {
        log.journal.addOutage(origin + 2s);
        log.dump(800, 300, 800);
        CHECK(log.stream().span().end == 800ms);
    }
    SECTION("an outage at the end") {
        log.journal.addOutage(origin + 4s);
        CHECK(log.stream().lost == Holes{{500ms, 4s}});
    }
    SECTION("rows that age out of the window") {
        log.dump(620, 100, 500);
        for (int now = 740; now < 2000; now += 120) {
            log.dump(now, 1, 0);
        }
        SECTION("under watch") {
            log.dump(2060, 2000, 2060);
            CHECK(longestOf(log.stream()) == 1500ms);
        }
        SECTION("until the end") {
            CHECK(longestOf(log.stream()) == 1440ms);
        }
        SECTION("and then unwatched") {
            log.dump(5000, 4900, 5000);
            CHECK(log.stream().lost == Holes{{500ms, 4900ms}});
            CHECK_THAT(log.import(log.text()).origin.warnings.back(), containsText("1.4 s"));
        }
        return;
    }
    CHECK(longestOf(log.stream()) == 10ms);
}

TEST_CASE("a journal accounts for the wait for its first frame") {
    Journal log;
    SECTION("as a freeze, if the dump reaches back before the start") {
        const auto row = [](Nanos time) {
            return "1\t" + std::to_string((origin + time).count()) + "\t1\n";
        };
        const std::string dump = "10000000\n" + row(-2s) + row(7s) + row(7010ms);
        log.journal.addDump(importers::readLatencyDump("Game#1", dump), {});
        CHECK(log.stream().frameTimes == std::vector<Nanos>{7s, 10ms});
        CHECK(log.stream().span() == TimeRange{0s, 7010ms});
    }
    SECTION("else in a warning") {
        log.dump(7100, 7000, 7100);
        CHECK(longestOf(log.stream()) == 10ms);
    }
    CHECK_THAT(log.import(log.text()).origin.warnings.at(0), containsText("first 7"));
}

TEST_CASE("a journal gives different layers a stream each") {
    Journal log;
    log.dump(200, 10, 200, "7f3a2c1 Controls#1");
    log.dump(900, 300, 900, "Video#2");
    log.dump(1100, 1000, 1100, "99e0b14 Controls#3");
    const Session session = log.import(log.text());
    const std::vector<Stream>& streams = session.capture->streams;
    REQUIRE(streams.size() == 2);
    CHECK(streams[0].name == "Video#2");
    CHECK(streams[0].frameTimes == std::vector<Nanos>(60, 10ms));
    CHECK(streams[1].lost == Holes{{200ms, 1000ms}});
    CHECK_THAT(session.origin.warnings.at(0), containsText("another layer"));
    CHECK(log.journal.recent().streams.at(0) == streams[1]);
}

TEST_CASE("a journal warns of stillness that slow polls saw only in part") {
    Journal log;
    log.dump(500, 10, 500);
    log.dump(1500, 1, 0); // Each empty dump speaks for 60 periods.
    log.dump(2400, 1, 0);
    if (GENERATE(true, false)) {
        log.dump(2600, 2500, 2600);
    }
    CHECK(longestOf(log.stream()) == 10ms);
    CHECK_THAT(log.import(log.text()).origin.warnings.back(), containsText("holds 1.2 s"));
}

TEST_CASE("a journal that is cut off anywhere gives the frames before the cut") {
    Journal log;
    log.dump(30, 10, 30);
    const std::size_t firstDump = log.text().size();
    log.journal.addOutage(origin + 2s);
    log.dump(3000, 2980, 3000, "Game#2");
    const std::string text = log.text();
    const std::vector<Nanos> ends{20ms, 30ms, 2990ms, 3000ms};
    for (std::size_t length = firstDump; length <= text.size(); ++length) {
        CAPTURE(length);
        const Stream stream = log.import(text.substr(0, length)).capture->streams.at(0);
        REQUIRE(stream.ends.size() >= 2);
        REQUIRE(std::ranges::mismatch(stream.ends, ends).in1 == stream.ends.end());
        REQUIRE(longestOf(stream) == 10ms);
    }
}

TEST_CASE("a journal keeps its holes after a trip through a word processor") {
    Journal log;
    log.dump(30, 10, 30);
    log.dump(3000, 2980, 3000);
    std::string pasted = "\xEF\xBB\xBF";
    for (const char c : log.text()) {
        pasted += c == ' ' ? "\xC2\xA0" : c == '\n' ? "\r\n" : std::string(1, c);
    }
    CHECK(log.import(pasted).capture->streams.at(0) == log.stream());
}

TEST_CASE("only the package's own layers are candidates") {
    const auto isOwn = [](std::string_view layer) { return device::mayDrawFor(layer, "com.x"); };
    CHECK(isOwn("SurfaceView[com.x/com.x.Main](BLAST)#7"));
    CHECK(isOwn("SurfaceView - com.x/org.engine.Player#0"));
    CHECK(isOwn("7f3a2c1 com.x/com.x.Main#812"));
    CHECK_FALSE(isOwn("com.x.beta/com.x.Main#0"));
    CHECK_FALSE(isOwn("com.xy/com.xy.Main#0"));
    CHECK_FALSE(isOwn("org.com.x/org.Main#0"));
    CHECK_FALSE(isOwn("Splash Screen com.x#3"));
}

TEST_CASE("the layer that draws is chosen, and a frozen game is not left for its overlay") {
    const std::string game = "SurfaceView[com.x/Main](BLAST)#2";
    const std::string window = "com.x/Main#1";
    const auto choice = [&](int gameFrames, std::string_view current, std::string_view pin = {}) {
        std::vector<device::LayerActivity> layers{
            {"SurfaceView[com.x/Main]#3", 0, false}, {window, 60, true}, {game, gameFrames, true}};
        device::rankLayers(layers);
        return device::chooseLayer(layers, current, pin);
    };
    CHECK(choice(30, "") == game);
    CHECK(choice(30, window) == game);
    CHECK(choice(0, "") == window);
    CHECK(choice(0, game) == game);
    CHECK(choice(30, game, window) == window);
    CHECK(choice(30, game, "com.x/Main#99") == window);
    CHECK(choice(0, window, "SurfaceView") == game);
    CHECK(choice(30, game, "Dialog").empty());
}

TEST_CASE("a screenshot is the PNG after any warning, and only if it is whole") {
    const std::string png = "\x89PNG\r\n\x1a\npixelsIEND\xae\x42\x60\x82";
    CHECK(device::pngIn("[Warning] Multiple displays\n" + png + "\n") == png);
    CHECK(device::pngIn(png.substr(0, png.size() - 1)).empty());
}
