#include "tests/cli/shell.h"

using namespace framelens::test;
using nlohmann::json;

namespace {

struct ThreeSessions : Shell {
    ThreeSessions() {
        folder.write("b.csv", frameTimesCsv({{100, 20}}));
        folder.write("c.csv", frameTimesCsv({{100, 25}}));
        ask({"import", "run.csv", "b.csv", "--app", "Shop", "--app-version", "1.1"});
        ask({"import", "c.csv", "--app", "Shop", "--app-version", "1.10", "--tag", "build=7"});
    }

    std::string ids(const Words& words) {
        const json answer = ask(words);
        std::string text;
        for (const json& session : answer["sessions"]) {
            text += session["id"].dump();
        }
        return text;
    }
};

} // namespace

TEST_CASE_METHOD(ThreeSessions, "list takes queries beside words") {
    CHECK(ids({"list", "1.1"}) == "123");
    CHECK(ids({"list", "app=Shop,version=1.1"}) == "12");
    CHECK(ids({"list", "version=1.1", "run"}) == "1");
    CHECK(ids({"list", "build=7"}) == "3");
    CHECK(run({"list", "version=2"}) == 0);
    CHECK_THAT(err, containsText(R"(Choose from "1.1", "1.10")"));
    checkRefused({"list", "verison=1.1"}, "Did you mean \"version\"");
}

TEST_CASE_METHOD(ThreeSessions, "edit changes many sessions, or none") {
    CHECK(ids({"edit", "version=1.1", "--device", "Pixel", "--note", "Warm."}) == "12");
    CHECK(ids({"edit", "3", "1,3", "--tag", "keep"}) == "31");
    CHECK(ask({"show", "2"})["note"] == "Warm.");
    CHECK(ask({"show", "3"})["note"].get<std::string>().empty());

    checkRefused({"edit", "1", "9", "--device", "S24"}, "No session was changed");
    checkRefused({"edit", "app=Mall", "--device", "S24"}, "Choose from \"Shop\"");
    checkRefused({"edit", "1", "2", "--relink", "clip.mp4"}, "one session at a time");
    CHECK(ids({"list", "device=Pixel"}) == "12");
}

TEST_CASE_METHOD(ThreeSessions, "export writes what import reads back") {
    const json before = ask({"show", "1"});
    CHECK(ask({"export", "version=1.1", "1", "-o", "b.framelens"})["sessions"] == 2);
    checkRefused({"export", "1", "-o", "run.csv"}, "ends in .framelens");
    checkRefused({"export", "1", "-o", "./library.framelens"}, "no bundle may replace it");
    checkRefused({"export", "1", "9", "-o", "b.framelens"}, "no session 9");
    checkRefused({"analyze", "b.framelens"}, "a bundle");

    ask({"remove", "1"});
    CHECK(ids({"import", "b.framelens"}) == "42");
    json after = ask({"show", "4"});
    after["id"] = 1;
    CHECK(after == before);
}
