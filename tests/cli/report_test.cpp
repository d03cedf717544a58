#include "framelens/store/library.h"
#include "tests/cli/shell.h"
#include "tests/support/clips.h"

using namespace framelens;
using nlohmann::json;
using test::Words;
namespace fs = std::filesystem;

namespace {

class Reporting : public test::Shell {
public:
    std::string report(Words words, const std::string& file) {
        words.insert(words.begin(), "report");
        words.insert(words.end(), {"-o", file});
        const int status = run(words);
        INFO(err);
        REQUIRE(status == 0);
        return test::readFile(file);
    }

    /// Five runs a side, of 50 and of 40 FPS.
    void writeVersions() {
        for (int run = 0; run < 5; ++run) {
            const std::string name = "/run" + std::to_string(run) + ".csv";
            folder.write("old" + name, test::frameTimesCsv({{200 + run, 20}}));
            folder.write("new" + name, test::frameTimesCsv({{160 + run, 25}}));
        }
    }

    static void annotate(const std::function<void(Annotations&)>& change) {
        store::Library("library.framelens").revise(SessionId{1}, change, [](const Annotations&) {
            return Figures();
        });
    }
};

int countOf(const std::string& text, const std::string& part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE_METHOD(Reporting, "report: a session has the same numbers in every format") {
    ask({"import", "run.csv"});
    // 200 frames in 5 s; three of the five seconds are at 50 FPS.
    const std::string html = report({"1"}, "out.html");
    CHECK_THAT(html, containsText("Median FPS</small><b>50") && containsText("average 40"));
    CHECK(countOf(html, "<svg") == 5);
    CHECK_THAT(html, !containsText("<script") && !containsText("http:") && !containsText("https:"));
    CHECK_THAT(report({"1"}, "out.md"), containsText("- Median FPS: **50"));
    CHECK_THAT(report({"1"}, "out.CSV"), containsText(",session,,0,5,,average_fps,40,fps,"));
    json shown = ask({"show", "1"});
    shown.erase("population"); // A report names it once, for all its sessions.
    CHECK(json::parse(report({"1"}, "out.json"))["sessions"] == json::array({shown}));
}

TEST_CASE_METHOD(Reporting, "report: what is excluded is left out, and named") {
    ask({"import", "run.csv"});
    annotate([](Annotations& annotations) {
        annotations.markers = {{{{}, std::chrono::seconds(2)}, "Loading", true}};
    });
    CHECK_THAT(report({"1"}, "out.md"),
               containsText("average 50") && containsText("2.000 s: 0:00.000 to 0:02.000"));
    CHECK_THAT(report({"1"}, "out.csv"),
               containsText(",marker,Loading,0,2,excluded,average_fps,25,"));
    CHECK_THAT(report({"1", "run.csv"}, "out.md"), containsText("Left out: Loading 0:00.0 to"));
}

TEST_CASE_METHOD(Reporting, "report: a comparison carries its verdict and evidence") {
    writeVersions();
    CHECK_THAT(report({"old", "new"}, "out.html"),
               containsText(">Worse") && containsText("95% interval") &&
                   containsText("Worse · 50.0 in old") && containsText("run0, run1, run2") &&
                   containsText("Every run") && containsText("Frame time of new"));
    CHECK_THAT(report({"old", "new"}, "out.csv"),
               containsText("\nold,new,session,,,,average_fps,fps,50,40,-10,-20,-10,-10,"));
    CHECK(json::parse(report({"old", "new"}, "out.json"))["headlines"][0]["verdict"] == "worse");
}

TEST_CASE_METHOD(Reporting, "report: ids are sessions and other words are sides, unless told") {
    writeVersions();
    ask({"import", "old"});
    const auto kindOf = [&](Words words) {
        words.insert(words.begin(), {"report", "-o", "out.md"});
        const json result = ask(words);
        return result["kind"].get<std::string>() + " " + result["sessions"].dump();
    };
    CHECK(kindOf({"1", "2", "1"}) == "sessions 2");
    CHECK(kindOf({"1", "2", "--compare"}) == "comparison 2");
    CHECK(kindOf({"1,2", "new"}) == "comparison 7");
    CHECK(kindOf({"new"}) == "sessions 5");
    CHECK(kindOf({"old", "new", "--each"}) == "sessions 10");
    checkRefused({"report", "1", "--compare", "-o", "out.md"}, "a baseline and a candidate");
}

TEST_CASE_METHOD(Reporting, "report: names and notes stay text") {
    ask({"import", "run.csv", "--name", "=1+1", "--app", "<i>Shop</i>", "--device", "a|b"});
    annotate([](Annotations& annotations) { annotations.note = "@home\n</p><h1>"; });
    CHECK_THAT(report({"1"}, "out.html"), !containsText("<i>") && containsText("&lt;i&gt;Shop") &&
                                              containsText("@home\n&lt;/p&gt;&lt;h1&gt;"));
    CHECK_THAT(report({"1"}, "out.md"), containsText(R"(\<i\>Shop)") && containsText(R"(a\|b)"));
    CHECK_THAT(report({"1"}, "out.csv"), containsText("\n1,'=1+1,") && containsText(",\"'@home\n"));
}

TEST_CASE_METHOD(Reporting, "report: no input is replaced, and a failure leaves the old report") {
    writeVersions();
    const std::string capture = test::readFile("old/run0.csv");
    fs::create_symlink("old/run0.csv", "link.html");
    checkRefused({"report", "run.csv", "-o", "./run.csv"}, "its own sources");
    checkRefused({"report", "old", "new", "-o", "old/run0.csv"}, "its own sources");
    checkRefused({"report", "old", "new", "-o", "link.html"}, "its own sources");
    ask({"import", "old/run0.csv"});
    checkRefused({"report", "1", "-o", "old/run0.csv"}, "its own sources");
    fs::create_symlink("library.framelens", "library.json");
    checkRefused({"report", "1", "-o", "library.json"}, "would replace");
    CHECK(test::readFile("old/run0.csv") == capture);

    checkRefused({"report", "1", "-o", "out.docx"}, ".html, .pdf, .csv, .json or .md");
    checkRefused({"report", "1", "-o", "absent/out.html"}, "folder does not exist");
    const std::string earlier = report({"1"}, "old/out.html");
    checkRefused({"report", "1", "99", "-o", "old/out.html"}, "99");
    CHECK(test::readFile("old/out.html") == earlier);
}

TEST_CASE_METHOD(Reporting, "report: a scene is pictured, even after its video has gone") {
    test::makeLaunchClip("launch.mp4");
    ask({"import", "launch.mp4"});
    ask({"time", "1", "--start", "15", "--end", "60", "--scene", "Launch"});
    const std::string html = report({"1"}, "out.html");
    CHECK(countOf(html, "<image") == 8);
    CHECK_THAT(html, containsText("End, 1,500 ms"));
    fs::remove("launch.mp4");
    CHECK(countOf(report({"1"}, "out.html"), "<image") == 2);
}
