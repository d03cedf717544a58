#include "framelens/app/gate.h"
#include "framelens/app/score.h"
#include "tests/cli/shell.h"
#include "tests/support/clips.h"

using namespace framelens;
using namespace framelens::test;
using nlohmann::json;

namespace {

/// Filmstrips that go from white over half red to red, so that the Speed Index is the mean of the
/// two changes' times: 300 to 340 ms in old/, and 500 to 540 ms in new/.
class Filmstrips : public Shell {
public:
    Filmstrips() {
        for (int run = 0; run < 5; ++run) {
            add("old/" + std::to_string(run), 100 + 10 * run, 500 + 10 * run);
            add("new/" + std::to_string(run), 200 + 10 * run, 800 + 10 * run);
        }
    }

    void add(const std::string& name, int halfMs, int fullMs) const {
        static const std::array pictures{picture("white", 64), picture("red", 32),
                                         picture("red", 64)};
        const std::array times{0, halfMs, fullMs};
        for (std::size_t i = 0; i < times.size(); ++i) {
            folder.write(name + "/ms_" + std::to_string(1'000'000 + times[i]).substr(1) + ".png",
                         pictures[i]);
        }
    }

    void store() {
        ask({"import", "old", "--app", "Shop", "--app-version", "1"});
        ask({"import", "new", "--app", "Shop", "--app-version", "2"});
    }

    /// Gives the stored runs the other three parts: one in the reverse order, one tied throughout
    /// and one in the same order. They last only as long as nothing is measured again.
    void completeLoads() {
        ask({"score"});
        store::Library library(folder / "library.framelens");
        for (const SessionSummary& session : library.list()) {
            std::vector<SceneLoad> loads = library.loads(session.id);
            SummaryMetrics& values = loads.at(0).metrics;
            values["layout_load_ms"] = 2000 - values.at("speed_index_ms");
            values["cpu_stable_ms"] = 700;
            values["render_after_download_ms"] = values.at("speed_index_ms") / 10;
            library.saveLoads(session.id, loads);
        }
    }

    std::string report(Words words, const std::string& file) {
        words.insert(words.begin(), {"report", "-o", file});
        ask(words);
        return readFile(folder / file);
    }

private:
    static std::string picture(const std::string& colour, int height) {
        const TempFolder scratch;
        runFfmpeg({"-f", "lavfi", "-i",
                   "color=" + colour + ":s=64x" + std::to_string(height) +
                       ",format=rgb24,pad=64:64:0:0:white",
                   "-frames:v", "1", (scratch / "picture.png").string()});
        return readFile(scratch / "picture.png");
    }
};

json rowOf(const json& comparison, const std::string& metric) {
    for (const json& row : comparison["rows"]) {
        if (row["metric"] == metric) {
            return row;
        }
    }
    return {};
}

} // namespace

TEST_CASE_METHOD(Filmstrips, "score: folders compare by their loads, without a library") {
    const json comparison = ask({"compare", "old", "new"});
    const json row = rowOf(comparison, "speed_index_ms");
    CHECK(row["baseline"] == 320);
    CHECK(row["candidate"] == 520);
    CHECK(row["verdict"] == "worse");
    CHECK(rowOf(comparison, "first_paint_ms")["change"] == 100);
    CHECK_THAT(comparison["headlines"][0]["text"], containsText("Speed Index is 200 ms higher"));
    CHECK(comparison["population"].is_null());
    CHECK(rowOf(comparison, "partial_score").is_null());
    CHECK(ask({"compare", "old", "new", "--no-load"})["rows"].empty());

    const auto check = [&](const std::string& rule) {
        return run({"check", "--baseline", "old", "--candidate", "new", "--rule", rule});
    };
    CHECK(check("speed_index_ms <= +5%") == 1);
    CHECK(check("visually_complete_ms <= 820") == 0);
    CHECK(check("layout_load_ms <= 9000") == 3);
    CHECK(check("partial_score >= 0") == 3);
    CHECK_THAT(out, containsText("needs a library"));
    CHECK_FALSE(std::filesystem::exists("library.framelens"));
}

TEST_CASE_METHOD(Filmstrips, "score: pictures alone give a partial score") {
    store();
    const json ranking = ask({"score"});
    CHECK(ranking["population"]["runs"] == 10);
    CHECK(ranking["ranked_parts"] == json{"speed_index_ms", "first_paint_ms"});
    CHECK(ranking["ranking"][0]["version"] == "1");
    CHECK(ranking["ranking"][0]["performance_score"].is_null());
    CHECK(ranking["ranking"][0]["partial_score"] == 70); // The third of ten.
    CHECK(ranking["ranking"][1]["partial_score"] == 20);
    CHECK(ask({"score", "new"})["ranking"][0]["partial_score"] == 20);
    CHECK(ask({"score", "version=2", "--population", "version=2"})["ranking"][0]["partial_score"] ==
          40);
    CHECK(rowOf(ask({"compare", "old", "new"}), "partial_score")["change"] == -50);

    CHECK(run({"check", "--candidate", "version=1", "--rule", "performance_score >= 0"}) == 3);
    CHECK_THAT(out, containsText("Render after download were not measured"));
    CHECK(run({"score", "version=1"}) == 0);
    CHECK_THAT(out, containsText("Shop 1 · Load: 70.0 (partial)"));
}

TEST_CASE_METHOD(Filmstrips, "score: all five parts, in every command and format") {
    store();
    completeLoads();
    // The middle runs: 0.6 * 70 + 0.1 * (70 + 20 + 45 + 70), and 0.6 * 20 + 0.1 * (20 + 70 + 45 +
    // 20).
    const json comparison =
        ask({"compare", "version=1", "version=2", "--trend", "performance_score"});
    CHECK(rowOf(comparison, "performance_score")["baseline"] == 62.5);
    CHECK(rowOf(comparison, "performance_score")["candidate"] == 27.5);
    CHECK(rowOf(comparison, "partial_score").is_null());
    CHECK(comparison["scores"][0]["candidate"]["parts"][2]["points"] == 70);
    CHECK(comparison["trends"][0]["versions"][1]["median"] == 27.5);
    CHECK(ask({"load", "3"})["metrics"]["performance_score"] == 62.5);
    CHECK(ask({"load", "new/2", "--population", "library"})["metrics"]["partial_score"] == 20);
    const std::string named = "“library” (10 runs)";
    CHECK(run({"compare", "version=1", "version=2"}) == 0);
    CHECK_THAT(out, containsText(named));

    CHECK(run({"check", "--candidate", "version=2", "--rule", "performance_score >= 60"}) == 1);
    CHECK_THAT(out, containsText(named));
    const json gate = ask(
        {"check", "--candidate", "version=1", "--rule", "performance_score >= 60", "--history"});
    CHECK(gate["population"]["name"] == "library");
    CHECK(gate["history"][0]["findings"][0]["candidate"] == 27.5);

    for (const std::string file : {"r.html", "r.md", "r.csv", "r.json"}) {
        CAPTURE(file);
        for (const Words& sides : {Words{"version=1", "version=2"}, Words{"3"}}) {
            const std::string text = report(sides, file);
            CHECK_THAT(text, containsText("62.5"));
            CHECK_THAT(text, containsText(file == "r.json" ? "\"library\"" : "“library”"));
        }
    }
    CHECK_THAT(report({"3"}, "r.html"), containsText(">First paint 120 ms</text>"));
    CHECK_THAT(report({"old", "new"}, "r.html"), containsText(">Visually complete 820 ms</text>"));
}

TEST_CASE_METHOD(Filmstrips, "score: a pinned population does not follow the library") {
    store();
    const auto scoreOfOld = [&](Words words) {
        words.insert(words.begin(), {"score", "old"});
        return ask(words)["ranking"][0]["partial_score"];
    };
    CHECK(ask({"score", "--pin", "Q3 <b>"})["pinned"][0]["runs"] == 10);
    for (const char* id : {"6", "7", "8", "9", "10"}) {
        ask({"remove", id});
    }
    CHECK(scoreOfOld({}) == 40);
    CHECK(scoreOfOld({"--population", "Q3 <b>"}) == 70);
    add("fast", 10, 20);
    ask({"import", "fast"});
    CHECK(scoreOfOld({}) != 40);
    CHECK(ask({"score", "--default", "Q3 <b>"})["default"] == "Q3 <b>");
    CHECK(scoreOfOld({}) == 70);
    CHECK_THAT(report({"old", "new"}, "r.html"), containsText("“Q3 &lt;b&gt;” (10 runs, pinned 2"));

    checkRefused({"score", "--pin", "Q3 <b>"}, "already pinned");
    for (const char* name : {"", "Library", "app=Shop", " Q4", "Q\n4"}) {
        checkRefused({"score", "--pin", name}, "cannot be pinned");
    }
    checkRefused({"score", "--pin", "Q4", "--population", "id=1"}, "too small");
    checkRefused({"score", "version=1", "--pin", "Q4"}, "do not go together");
    checkRefused({"score", "--default", "app=None"}, "No session");
    checkRefused({"compare", "old", "new", "--population", "Q5"}, "Those pinned are “Q3 <b>”");

    CHECK(ask({"score", "--unpin", "Q3 <b>"}) ==
          json{{"default", "library"}, {"pinned", json::array()}});
    checkRefused({"score", "--unpin", "Q3 <b>"}, "None is pinned");
}

TEST_CASE_METHOD(Filmstrips, "score: a default population that has emptied spoils no comparison") {
    store();
    ask({"score", "--default", "id=1"});
    ask({"remove", "1"});
    const json comparison = ask({"compare", "version=1", "version=2"});
    CHECK(rowOf(comparison, "speed_index_ms")["baseline"] == 325);
    CHECK(comparison["population"]["runs"] == 0);
    CHECK(comparison["population"]["warnings"].size() == 1);
}

TEST_CASE_METHOD(Filmstrips, "score: cancelled measuring keeps the loads that are done") {
    store();
    const auto library = std::make_shared<store::Library>(folder / "library.framelens");
    const auto firstTwo = [&] {
        return std::vector{app::storedSide(library, std::array{SessionId{1}, SessionId{2}})};
    };
    std::vector sides = firstTwo();
    CHECK(app::unmeasuredLoads(sides, nullptr) == 2);
    CHECK(app::unmeasuredLoads(sides, library.get()) == 10);
    std::stop_source stop;
    const Task task(stop.get_token(), [&](double done) {
        if (done > 0.55) {
            stop.request_stop();
        }
    });
    CHECK_THROWS_AS(app::prepareLoads(sides, library.get(), "", task), Cancelled);
    const int left = app::unmeasuredLoads(firstTwo(), library.get());
    CHECK((left == 4 || left == 5));
    CHECK(app::prepareLoads(sides, library.get())->runs == 10);
    CHECK(app::unmeasuredLoads(sides, library.get()) == 0);
}

TEST_CASE_METHOD(Shell, "score: a recording's saved load outlives its video") {
    makeLaunchClip(folder / "launch.mp4");
    ask({"import", "launch.mp4"});
    ask({"time", "1", "--start", "15", "--end", "60", "--scene", "Launch"});
    const Words check{"check", "--candidate", "1", "--rule", "visually_complete_ms <= 1500"};
    const auto outdate = [](Annotations& annotations) { annotations.videoOffset += Nanos{1}; };
    store::Library(folder / "library.framelens")
        .revise(SessionId{1}, outdate, [](const Annotations&) { return Figures{}; });
    std::filesystem::rename("launch.mp4", "moved.mp4");
    CHECK(run(check) == 3);
    CHECK_THAT(err, containsText("was not measured"));
    std::filesystem::rename("moved.mp4", "launch.mp4");
    CHECK(ask(check)["findings"][0]["candidate"].get<double>() == Approx(1500));
    std::filesystem::remove("launch.mp4");
    CHECK(run(check) == 0);
}

TEST_CASE_METHOD(Filmstrips, "score: show gives it with each load, and measures nothing for it") {
    store();
    ask({"load", "3", "--population", "version=1"});
    CHECK(ask({"show", "3"})["loads"][0]["score"].is_null());
    CHECK_THAT(err, containsText("framelens score"));
    ask({"score"});
    const json shown = ask({"show", "3"});
    CHECK(shown["population"]["runs"] == 10);
    CHECK(shown["loads"][0]["metrics"]["partial_score"] == 70);
    CHECK(shown["loads"][0]["score"] == ask({"load", "3"})["score"]);
}

TEST_CASE_METHOD(Filmstrips, "score: the window's check measures the loads that a table lacks") {
    store();
    const auto library = std::make_shared<store::Library>(folder / "library.framelens");
    const auto sideOf = [&](const char* query) {
        return app::storedSide(library, app::matchQuery(library->list(), query));
    };
    const std::vector<app::Comparison> early =
        app::compare({sideOf("version=1"), sideOf("version=2")});
    REQUIRE(early.front().rows.empty());
    const app::GateResult result = app::checkStoredSides(
        library, early.front(), app::parseRules("speed_index_ms <= +5%").rules, app::currentDate());
    CHECK(result.outcome == app::Outcome::Failed);
    CHECK(result.findings.at(0).change == 200);
}
