#include "src/importers/text/encoding.h"
#include "src/importers/text/numbers.h"
#include "tests/importers/reading.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

#include <zlib.h>

#include <random>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using namespace std::string_literals;

namespace {

std::string wide(std::u16string_view text, std::size_t width, bool bigEndian) {
    std::string bytes;
    for (const char32_t unit : text) {
        for (std::size_t i = 0; i < width; ++i) {
            bytes += static_cast<char>(unit >> (8 * (bigEndian ? width - 1 - i : i)));
        }
    }
    return bytes;
}

std::string gzipped(const std::string& text) {
    const TempFolder folder;
    gzFile file = gzopen((folder / "packed").c_str(), "wb");
    gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
    gzclose(file);
    return readFile(folder / "packed");
}

} // namespace

TEST_CASE("A table reads the same however it was saved") {
    const std::string text = GENERATE(
        "frame,frame_time_ms\n1,16.5\n2,33.25\n"s, "frame;frame_time_ms\r\n1;16,5\r\n2;33,25\r\n"s,
        "frame\tframe_time_ms\r1\t16.5\r2\t33.25\r"s, "frame_time_ms\r\r\n16,5\r\r\n33,25\r\r\n"s,
        "\xEF\xBB\xBF Frame Time (ms) , x\n 16.5 , NA\n 33.25 ,\n"s,
        "sep=|\nframe|FRAME_TIME_MS\n1|16.5\n2|33.25"s,
        "Run 3, high\n\n# note\nframe,frame_time_ms,\n1,16.5,\n,,\n   \n# note\n2,33.25,\n,,\n"s,
        "Frame time (ms)\n\nframe,frame_time_ms\n,ms\n1,16.5\n2,33.25\nTotal,49.75\n"s,
        "frame_time_ms\n16.5\n\xEF\xBB\xBF"
        "frame_time_ms\n33.25\n\0\0\0"s,
        "\"note\",\"frame_time_ms\"\n\"a,\"\"b\"\"\nc\",\"16,5\"\n\"d\",\"33,25\"\n"s,
        "frame_time_ms,note\n16.5,\"stray\n33.25,x\n"s, "frame_time_ms,x\n16.5\r,1\n33.25\r,2\n"s,
        "```csv\nframe_time_ms\n1.65E+01\n33.25 ms\n```\n"s);
    CAPTURE(text);
    CHECK(frameMillis(readText(text)) == Millis{16.5, 33.25});
}

TEST_CASE("Wide text is read with or without a byte order mark") {
    const std::size_t width = GENERATE(2, 4);
    const bool bigEndian = GENERATE(false, true);
    const std::u16string mark = GENERATE(u""s, u"\uFEFF"s);
    const Session session =
        readText(wide(mark + u"frame_time_ms,温度\r\n16.5,40\r\n", width, bigEndian));
    CHECK(frameMillis(session) == Millis{16.5});
    CHECK(session.capture->counters.at(0).name == "温度");
}

TEST_CASE("Text becomes valid UTF-8") {
    CHECK(readText("frame_time_ms,Heat (\xB0"
                   "C)\n16,40\n")
              .capture->counters.at(0)
              .unit == "°C");
    CHECK(importers::toUtf8("\x80 \xE9") == "€ é");
    CHECK(importers::toUtf8("€ é 😀") == "€ é 😀");
    CHECK(importers::toUtf8("\xC0\xAF") == "À¯");
    const std::string pair = wide(u"\uFEFFa😀", 2, false);
    auto decoder = importers::WideDecoder::forFileStarting(pair).value();
    const std::string first = decoder.decode(pair.substr(2, 4));
    CHECK(first + decoder.decode(pair.substr(6)) == "a😀");
}

TEST_CASE("Lines are counted across chunks whatever ends them") {
    const std::string end = GENERATE("\n"s, "\r\n"s, "\r"s);
    const Problem problem =
        refusalOf("frame_time_ms" + end + repeated("8.333" + end, 70'000) + "oops" + end);
    CHECK(problem.line == 70'002U);
    CHECK_THAT(problem.cause, containsText("\"oops\" is not a number"));
}

TEST_CASE("A gzip file is read as far as it goes") {
    std::mt19937 random(1);
    std::string text = "frame_time_ms\n";
    for (int i = 0; i < 30'000; ++i) {
        text += std::to_string(100 + random() % 900) + "\n";
    }
    const std::string packed = gzipped(text);
    const Millis whole = frameMillis(readText(packed));
    REQUIRE(whole == frameMillis(readText(text)));

    const Session cut = readText(packed.substr(0, packed.size() / 2));
    const Millis part = frameMillis(cut);
    CHECK(part.size() > 10'000);
    CHECK(std::equal(part.begin(), part.end(), whole.begin()));
    CHECK_THAT(warnings(cut), containsText("cut short"));
}

TEST_CASE("A last line is dropped wherever it is cut and kept when whole") {
    const auto [head, rows, last] = GENERATE(table<std::string, std::string, std::string>({
        {"n,frame_time_ms\n", repeated("7,16.667\n", 6), "7,16.667"},
        {"frame_time_ms,draw_ms\n", repeated("16,12.50\n", 6), "16,12.50"},
        {"timestamp_ms\n", "990\n1006\n1022\n1038\n1054\n1070\n1086\n", "1102"},
    }));
    const std::string above = head + rows;
    for (std::size_t length = 1; length < last.size(); ++length) {
        CAPTURE(head, length);
        const Session session = readText(above + last.substr(0, length));
        CHECK(frameMillis(session).size() == 6);
        CHECK_THAT(warnings(session), containsText("cut off"));
    }
    const Session session = readText(above + last);
    CHECK(frameMillis(session).size() == 7);
    CHECK(warnings(session).empty());
}

TEST_CASE("A first row without numbers is not left out silently") {
    CHECK_THAT(warnings(readText("frame_time_ms\n#VALUE!\n16\n")), containsText("on line 2"));
}

TEST_CASE("Thousands separators are read unless they are ambiguous") {
    CHECK(frameMillis(readText("n;frame_time_ms\n1;1.234,5\n2;16,667\n")) ==
          Millis{1234.5, 16.667});
    CHECK(frameMillis(readText("timestamp_us\n1,000,000\n1,016,000\n")) == Millis{16});
    CHECK(frameMillis(readText("frame_time_ms\n1\u00A0234,5\n")) == Millis{1234.5});
    CHECK(refusalOf("n;frame_time_ms\n1;16,5\n2;1.234\n").line == 3U);
    CHECK(refusalOf("frame_time_ms\n16\n17\n1,234\n").line == 4U);
    CHECK(frameMillis(readText("frame_time_ms\n16,667\n16,701\n")) == Millis{16.667, 16.701});
    CHECK(refusalOf("n,frame_time_ms\n1,\"1,234\"\n").line == 2U);
}

TEST_CASE("Times are parsed exactly") {
    using importers::parseScaled;
    CHECK(parseScaled("1769851800123456789", '.', 0) == 1769851800123456789);
    CHECK(parseScaled("1769851800,123456789", ',', 9) == 1769851800123456789);
    CHECK(parseScaled("-1.5e-3", '.', 6) == -1500);
    CHECK(parseScaled("0.0000005", '.', 6) == 1);
    for (const char* text : {"", ".", "1e", "1.2.3", "12 34", "nan", "9223372036854775807"}) {
        CHECK_FALSE(parseScaled(text, '.', 0));
    }
}

TEST_CASE("Timestamps that a spreadsheet rounded are refused") {
    const std::string header = GENERATE("timestamp_ns\n"s, ""s);
    CHECK_THAT(refusalOf(header + repeated("1.23E+14\n", 9)).cause, containsText("spreadsheet"));
    CHECK(frameMillis(readText("timestamp_ns\n1E+15\n1.000000016E+15\n1000000032000000\n")) ==
          Millis{16, 16});
}

TEST_CASE("Rows that a spreadsheet kept in one column read as they were") {
    const auto [before, after] = GENERATE(
        table<std::string, std::string>({{"\"", "\""}, {"", ";;"}, {"\"", "\";"}, {"", "\t"}}));
    // Long enough for rows to straddle chunks.
    const Session session = readText(before + "frame,frame_time_ms" + after + "\r\n" +
                                     repeated(before + "7,16.25" + after + "\r\n", 20'000));
    CHECK(frameMillis(session) == Millis(20'000, 16.25));
    CHECK(warnings(session).empty());
}

TEST_CASE("One quoted column of numbers with commas is not taken for wrapped rows") {
    CHECK(frameMillis(readText("\"Frame time, ms\"\n\"16,5\"\n\"17,5\"\n")) == Millis{16.5, 17.5});
}

TEST_CASE("A steady sensor keeps giving readings, and one that has stopped does not") {
    const Session session = readText("frame_time_ms,gpu_pct\n" + repeated("250,99\n", 5) +
                                     repeated("250,NA\n", 40) + "250,99\n");
    CHECK(millis(counterNamed(session, "gpu_pct").readings.times) == Millis{250, 750, 1250, 11500});
}

TEST_CASE("Plain CSV gives frames draw times and counters") {
    const Session session = readText("timestamp_us,draw_ms,cpu_pct,scene\n"
                                     "5000000,9,10,menu\n"
                                     "5016000,4.5,10,menu\n"
                                     "5048000,NA,35,boss\n");
    CHECK(session.origin.format == "csv");
    CHECK(session.annotations.labels.name == "capture");
    CHECK(session.capture->clockOrigin == Nanos{5s});
    CHECK(millis(mainStream(session).ends) == Millis{16, 48});
    CHECK(mainStream(session).drawTimes == std::vector<Nanos>{4500us, unknownDrawTime});
    CHECK(session.capture->counters ==
          std::vector<Counter>{{"cpu_pct", "%", {{0ms, 48ms}, {10, 35}}}});
}

TEST_CASE("A timestamp may repeat or be missing but may not go back") {
    const Session session = readText("timestamp_ms\n0\n10\n20\n10\n20\n30\nNA\n50\n60\n");
    CHECK(frameMillis(session) == Millis{10, 10, 10, 10});
    CHECK(mainStream(session).lost == std::vector<TimeRange>{{30ms, 50ms}});
    CHECK_THAT(warnings(session), containsText("2 rows with the timestamp of an earlier one"));
    CHECK(refusalOf("timestamp_ms\n0\n10\n5\n").line == 4U);
}

TEST_CASE("An impossible time is refused with its line") {
    const std::string cell = GENERATE("-4"s, "NaN"s, "inf"s, "#DIV/0!"s, "86400001"s, "1e300"s);
    CHECK(refusalOf("frame_time_ms\n16\n" + cell + "\n16\n").line == 3U);
    CHECK(refusalOf("timestamp_s\n0\n1\n86402\n").line == 4U);
}

TEST_CASE("A clock beside frame times finds holes and no false ones") {
    const std::string header = "timestamp_ms,frame_time_ms\n";
    CHECK(mainStream(readText(header + "10,10\n3020,10\n")).lost ==
          std::vector<TimeRange>{{10ms, 3010ms}});
    CHECK(mainStream(readText(header + "0,10\n10,3000\n3010,10\n")).lost.empty());
    CHECK_THAT(warnings(readText(header + "0,16\n1000,16\n2000,16\n3000,16\n")),
               containsText("may not be every frame"));
}

TEST_CASE("The unit of bare timestamps follows from their rate") {
    const std::string text = GENERATE("0\n0.02\n0.04\n"s, "Run 1\n0\n20\n40\n"s, "0\n0,02\n0,04\n"s,
                                      "0\n20000\n40000\n"s, "20000000\n40000000\n60000000\n"s);
    CAPTURE(text);
    CHECK(frameMillis(readText(text)) == Millis{20, 20});
}

TEST_CASE("A file that is no capture is refused for what it is") {
    const auto [text, word] = GENERATE(table<std::string, std::string>({
        {"", "empty"},
        {"frame_time_ms\n", "header"},
        {repeated("\x01\x02\xF3z", 99), "binary"},
        {"PK\x03\x04rest", "archive"},
        {"{\"traceEvents\":" + repeated("[", 200'000), "neither"},
        {"0.1% Min FPS,Average FPS\n31,60\n", "summary"},
        {"Frames, Time (ms), Min, Max, Avg\n600, 10000, 58, 61, 60.000\n", "summary"},
        {"2026-01-31 09:30:00 - game\nFrames: 600 - Time: 10000ms - Avg: 60.000 - Min: 58\n",
         "summary"},
        {"timestamp,fps\n1,60\n2,59\n", "unit"},
        {"timestamps,fps\n1,60\n2,59\n", "not a capture"},
        {"Rate\n60\n59\n61\n58\n", "do not rise"},
        {"1\n2\n3\n4\n", "cannot be told"},
        {"frame,ms\n1,16\n2,17\n3,16\n", "not a capture"},
        {"frame_time_ms\n" + repeated("1", 1'200'000), "megabyte"},
    }));
    CHECK_THAT(refusalOf(text).cause, containsText(word));
}

TEST_CASE("A forced format is used or refused") {
    CHECK(readText("frame_time_ms,MsBetweenPresents\n10,20\n", "csv").origin.format == "csv");
    CHECK_THAT(refusalOf("frame_time_ms\n16\n", "abacus").remedy, containsText("presentmon"));
    for (const importers::FormatInfo& format : importers::formats()) {
        CHECK(importers::formatName(format.id) == format.name);
        CHECK(refusalOf("Dear diary\n", format.id).file.filename() == "capture.log");
    }
}

TEST_CASE("Reading reports progress and can be cancelled") {
    const TempFolder folder;
    const auto file = folder.write("long.csv", "frame_time_ms\n" + repeated("16.667\n", 90'000));
    std::stop_source stop;
    double reached = 0;
    const Task task(stop.get_token(), [&](double fraction) {
        reached = fraction;
        if (fraction > 0.4) {
            stop.request_stop();
        }
    });
    CHECK_THROWS_AS(importers::read(discover(file).sources.at(0), {}, task), Cancelled);
    CHECK(reached < 0.6);
}

TEST_CASE("Sums and averages below the frames are left out whatever their label") {
    const auto [header, frame, below] = GENERATE(table<std::string, std::string, std::string>({
        {"frame_time_ms\n", "20\n", "200\n\n"},
        {"frame,frame_time_ms\n", "1,20\n", ",200\n,\n"},
        {"frame,frame_time_ms\n", "1,20\n", "Mittelwert,20\nGesamt,200\n"},
        {"scene,frame_time_ms\n", "menu,20\n", "Somme,200\n"},
        {"Application,ProcessID,MsBetweenPresents\n", "a.exe,1,20\n", "Promedio,,20\n"},
    }));
    CAPTURE(below);
    const Session session = readText(header + repeated(frame, 10) + below);
    CHECK(frameMillis(session) == Millis(10, 20));
    CHECK(session.capture->streams.size() == 1);
    CHECK_THAT(warnings(session), containsText("of totals or averages"));
}

TEST_CASE("A freeze or an odd row is not taken for a sum") {
    const std::string frames = "frame,frame_time_ms,cpu\n" + repeated("1,20,5\n", 10);
    CHECK(frameMillis(readText(frames + "1,200,5\n1,20,5\n")).size() == 12);
    CHECK(frameMillis(readText(frames + ",20,5\n1,20,5\n")).size() == 12);
    CHECK(frameMillis(readText(frames + "1,201,\n")).back() == 201);
}

TEST_CASE("Rows with no frame time are lost time if a clock shows it") {
    const Session timed = readText("timestamp_ms,frame_time_ms\n20,20\n40,\n60,\n80,20\n");
    CHECK(mainStream(timed).lost == std::vector<TimeRange>{{20ms, 60ms}});
    CHECK_THAT(warnings(timed), !containsText("shift"));
    CHECK(mainStream(readText("Application,TimeInSeconds,MsBetweenPresents\n"
                              "a,1.02,20\na,1.04,NA\na,1.06,20\n"))
              .lost == std::vector<TimeRange>{{20ms, 40ms}});
    CHECK_THAT(warnings(readText("frame,frame_time_ms\n1,20\n2,\n3,20\n")),
               containsText("later times shift"));
    CHECK_THAT(warnings(readText("frame,frame_time_ms\n1,\n2,20\n3,20\n")), !containsText("shift"));
}

TEST_CASE("Frame times in an unlikely unit get a warning") {
    CHECK_THAT(warnings(readText("frame_time_ms\n0.016\n0.017\n")), containsText("over 5,000 FPS"));
    CHECK_THAT(warnings(readText("frame_time_ms\n16667\n16667\n")), containsText("under 1 FPS"));
    CHECK(warnings(readText("frame_time_ms\n0.2\n1000\n16667\n")).empty());
}
