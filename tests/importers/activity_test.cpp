#include "tests/importers/reading.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using namespace std::string_literals;

namespace {

using Downloads = std::vector<Download>;

/// 2026-01-31 09:30:00 UTC.
constexpr std::uint32_t startSecond = 1769851800;

struct Recording : TempFolder {
    Recording() {
        write("screen.mp4", "\1\2\3");
        write("session.json", R"({"started": "2026-01-31T10:30:00+01:00"})");
    }

    Session read() const { return readPath(path()).session; }
};

std::string dumpOf(int nodes) {
    return "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation=\"0\">"
           "<node text=\"a &lt;node/> b\">" +
           repeated("<node bounds=\"[0,0][9,9]\" />", nodes - 1) + "</node></hierarchy>";
}

std::string harOf(const std::string& entries) {
    return R"({"log": {"version": "1.2", "creator": {}, "entries": [)" + entries + "]}}";
}

std::string big(std::uint64_t value, int width) {
    std::string bytes;
    for (int i = width - 1; i >= 0; --i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

constexpr int syn = 0x02;
constexpr int ack = 0x10;
constexpr int udp = -1;

/// A packet between a client and a server. Only its headers are captured.
struct Sent {
    int millis = 0;
    bool byServer = false;
    std::uint32_t sequence = 0;
    int payload = 0;
    int flags = ack;
    int serverPort = 443;
};

std::string ipPacket(const Sent& sent, bool isV6) {
    const int clientPort = 40000;
    std::string transport = big(sent.byServer ? sent.serverPort : clientPort, 2) +
                            big(sent.byServer ? clientPort : sent.serverPort, 2);
    transport += sent.flags == udp ? big(8 + sent.payload, 2) + big(0, 2)
                                   : big(sent.sequence, 4) + big(0, 4) + big(0x50, 1) +
                                         big(sent.flags, 1) + big(0, 6);
    const std::size_t length = transport.size() + sent.payload;
    const std::string protocol = big(sent.flags == udp ? 17 : 6, 1);
    const std::string net = isV6 ? "\xFD"s + std::string(14, '\0') : big(0x0A0000, 3);
    const std::string addresses =
        net + (sent.byServer ? "\2" : "\1") + net + (sent.byServer ? "\1" : "\2");
    if (isV6) {
        return big(0x60000000, 4) + big(length, 2) + protocol + big(64, 1) + addresses + transport;
    }
    return big(0x4500, 2) + big(20 + length, 2) + big(0x4000, 4) + big(64, 1) + protocol +
           big(0, 2) + addresses + transport;
}

std::string linkHeader(int link, const Sent& sent, bool isV6) {
    const std::string type = big(isV6 ? 0x86DD : 0x0800, 2);
    const int direction = sent.byServer ? 0 : 4;
    switch (link) {
    case 0:
        return big(isV6 ? 30 : 2, 4);
    case 1:
        return std::string(12, '\2') + (isV6 ? big(0x81000007, 4) : "") + type;
    case 113:
        return big(direction, 2) + std::string(12, '\0') + type;
    case 276:
        return type + big(0, 8) + big(direction, 1) + std::string(9, '\0');
    default:
        return "";
    }
}

std::string blockOf(std::uint32_t type, std::string body) {
    body.resize((body.size() + 3) / 4 * 4);
    return big(type, 4) + big(body.size() + 12, 4) + body + big(body.size() + 12, 4);
}

std::string captureOf(const std::vector<Sent>& packets, int link = 1, bool isV6 = false,
                      bool isNg = false) {
    std::string file =
        isNg ? blockOf(0x0A0D0D0A, big(0x1A2B3C4D, 4) + big(0x10000, 4) + std::string(8, '\xFF')) +
                   blockOf(1, big(link, 2) + big(0, 2) + big(128, 4))
             : big(0xA1B2C3D4, 4) + big(0x20004, 4) + big(0, 8) + big(128, 4) + big(link, 4);
    for (const Sent& sent : packets) {
        const std::string bytes = linkHeader(link, sent, isV6) + ipPacket(sent, isV6);
        const std::string rest = big(bytes.size(), 4) + big(bytes.size() + sent.payload, 4) + bytes;
        const std::uint64_t micros = (startSecond * 1000ULL + sent.millis) * 1000;
        file += isNg ? blockOf(6, big(0, 4) + big(micros, 8) + rest)
                     : big(micros / 1'000'000, 4) + big(micros % 1'000'000, 4) + rest;
    }
    return file;
}

Session withPackets(const std::string& capture) {
    const Recording folder;
    folder.write("traffic.pcap", capture);
    return folder.read();
}

} // namespace

TEST_CASE("activity: layout dumps give their node counts, however they were saved") {
    const Recording folder;
    std::string wide = "\xFF\xFE";
    for (const char c : dumpOf(7) + "\r\n") {
        wide += {c, '\0'};
    }
    folder.write("Layouts/500.xml", dumpOf(3));
    folder.write("Layouts/1500.xml", dumpOf(5) + "UI hierchary dumped to: /dev/tty\r\r\n");
    folder.write("Layouts/2500.xml", "ERROR: could not get idle state.\n");
    folder.write("Layouts/3500.xml", wide);
    folder.write("Layouts/4500.xml", dumpOf(9).substr(0, 200));
    folder.write("Layouts/10500.xml", "\xEF\xBB\xBFWARNING: linker\n" + dumpOf(1));
    const Session session = folder.read();
    CHECK(session.activity->layoutNodes == Series{{500ms, 1500ms, 3500ms, 10500ms}, {3, 5, 7, 1}});
    CHECK_THAT(warnings(session), containsText("reports an error: \"2500.xml\"") &&
                                      containsText("no whole layout dump: \"4500.xml\""));
    CHECK(discover(folder.path()).skipped.empty());
}

TEST_CASE("activity: dated dumps are placed by the session's start, in its zone or in UTC") {
    const Recording folder;
    folder.write("layouts/"s +
                     GENERATE("1769851802250", "20260131-103002.250", "20260131-093002.250") +
                     ".xml",
                 dumpOf(2));
    const Session session = folder.read();
    CHECK(millis(session.activity->layoutNodes.times) == Millis{2250});
    CHECK(warnings(session).empty());
}

TEST_CASE("activity: a clock that has to be guessed is said to be, and parts stay in step") {
    const Recording folder;
    folder.write("session.json", "{}");
    folder.write("counters.csv", "time_s,cpu_pct\n1769851801,5\n1769851801.1,5\n");
    folder.write("layouts/1769851803000.xml", dumpOf(2));
    Session session = folder.read();
    CHECK(session.activity->counters ==
          std::vector<Counter>{{"cpu_pct", "%", {{0ms, 100ms}, {5, 5}}}});
    CHECK(millis(session.activity->layoutNodes.times) == Millis{2000});
    CHECK_THAT(warnings(session), containsText("counters.csv: The times are on a clock") &&
                                      containsText("layouts: The times are on a clock"));

    folder.write("session.json", R"({"started": 1769851800.5, "offsets_s": {"layouts": -0.25}})");
    session = folder.read();
    CHECK(millis(session.activity->layoutNodes.times) == Millis{2250});
    CHECK(warnings(session).empty());

    folder.write("session.json", R"({"started": "2026-01-31 09:30:00"})");
    CHECK_THAT(refusalOfPath(folder.path()).remedy, containsText("with its zone"));
}

TEST_CASE("activity: dumps that are only numbered are said to have guessed times") {
    const Recording folder;
    folder.write("layouts/dump1.xml", dumpOf(2));
    folder.write("layouts/dump2.xml", dumpOf(2));
    CHECK_THAT(warnings(folder.read()), containsText("had to be guessed: a second apart"));
}

TEST_CASE("activity: a HAR file gives what came over the network") {
    const Recording folder;
    const std::string har = harOf(R"(
        {"startedDateTime": "2026-01-31T04:30:01.000-05:00", "time": 300.5,
         "timings": {"receive": 100}, "response": {"status": 200, "headersSize": 50, "bodySize": 950}},
        {"startedDateTime": "2026-01-31T09:30:00.200Z", "time": -1,
         "timings": {"dns": -1, "connect": 40, "ssl": 30, "send": 1, "wait": 9, "receive": 10},
         "response": {"status": 304, "bodySize": -1, "_transferSize": 120}},
        {"startedDateTime": "2026-01-31T09:30:02Z", "time": 1, "_fromCache": "disk"},
        {"startedDateTime": "2026-01-31T09:30:02Z", "time": 1, "request": {"url": "data:,x"}},
        {"startedDateTime": "2026-01-31T09:30:02Z", "time": 1, "response": {"status": 0}},
        {"startedDateTime": "2026-01-31T09:30:02Z", "time": 9000, "response": {"status": 101}},
        {"startedDateTime": "soon", "time": 1})");
    folder.write("page.har", har);
    folder.write("page (1).har", har);
    const Session session = folder.read();
    CHECK(session.activity->downloads ==
          Downloads{{{250ms, 260ms}, 120}, {{1200500us, 1300500us}, 1000}});
    CHECK(session.activity->trafficFormat == "har");
    CHECK(session.activity->trafficResolution == 1ms);
    CHECK_THAT(warnings(session), containsText("page.har: Left out 1 request"));
    CHECK(discover(folder.path()).skipped.empty());

    folder.write("page.har", har.substr(0, 300));
    CHECK_THAT(warnings(folder.read()),
               containsText("page.har:") && containsText("traffic was left out"));
    CHECK(folder.read().activity->downloads.empty());
    folder.write("page.har", harOf(R"({"cookie": "SECRET" SECRET})"));
    CHECK_THAT(warnings(folder.read()), containsText("page.har:1") && !containsText("SECRET"));
}

TEST_CASE("activity: traffic beside several videos belongs to none") {
    const TempFolder folder;
    folder.write("a.mp4", "\1\2\3");
    folder.write("b.mp4", "\1\2\3");
    folder.write("page.har", harOf(""));
    CHECK_THAT(discover(folder.path()).skipped.at(0).remedy, containsText("one screen recording"));
}

TEST_CASE("activity: packets give the same downloads on every link") {
    const int link = GENERATE(0, 1, 101, 113, 276);
    const bool isV6 = GENERATE(false, true);
    const bool isNg = GENERATE(false, true);
    CAPTURE(link, isV6, isNg);
    constexpr std::uint32_t first = 0xFFFFFC00; // The numbers wrap after 1,024 bytes.
    const Session session =
        withPackets(captureOf({{100, false, 0, 0, syn},
                               {110, true, first - 1, 0, syn | ack},
                               {120, false, 1, 9000}, // An upload, larger than the download.
                               {130, true, first, 0}, // A bare ACK.
                               {200, true, first, 1000},
                               {210, true, first + 2000, 1000}, // The one before it is lost,
                               {290, true, first + 1000, 1000}, // and sent again.
                               {350, true, first + 2000, 1000}, // A needless repeat.
                               {900, true, first + 2500, 1000}, // Half of it is new.
                               {2000, true, first + 3499, 1},   // TCP's keep-alive.
                               {3000, true, first + 3500, 39},  // HTTP/2's ping.
                               {3100, true, 0, 300, udp, 53},
                               {3200, false, 0, 1200, udp},
                               {3250, true, 0, 1300, udp},
                               {3260, true, 0, 700, udp},
                               {3300, true, 0, 30, udp}}, // QUIC's acknowledgement.
                              link, isV6, isNg));
    CHECK(session.activity->downloads ==
          Downloads{{{200ms, 290ms}, 3000}, {{900ms, 900ms}, 500}, {{3250ms, 3260ms}, 2000}});
    CHECK(session.activity->trafficFormat == "pcap");
    CHECK(warnings(session).empty());
}

TEST_CASE("activity: a request parts two downloads, and a direction may have to be guessed") {
    const Session session = withPackets(captureOf({{10, true, 0, 500, ack, 50000},
                                                   {20, false, 0, 100, ack, 50000},
                                                   {30, true, 500, 700, ack, 50000}}));
    CHECK(session.activity->downloads == Downloads{{{10ms, 10ms}, 500}, {{30ms, 30ms}, 700}});
    CHECK_THAT(warnings(session), containsText("direction of 1 connection had to be guessed"));
}

TEST_CASE("activity: a damaged packet capture is read in part or left out") {
    const std::string whole = captureOf({{10, true, 0, 500}, {20, true, 500, 700}});
    const Session session = withPackets(whole.substr(0, whole.size() - 5));
    CHECK(session.activity->downloads == Downloads{{{10ms, 10ms}, 500}});
    CHECK_THAT(warnings(session), containsText("cut short after 1 packet"));

    const Recording folder;
    folder.write("traffic.pcap", captureOf({}, 105));
    CHECK_THAT(warnings(folder.read()), containsText("802.11"));
    for (std::size_t i = 4; i < whole.size(); ++i) {
        std::string altered = whole;
        altered[i] = '\xFF';
        folder.write("traffic.pcap", altered);
        CHECK(folder.read().activity->downloads.size() <= 2);
    }
}
