#include "tests/cli/shell.h"

using namespace framelens;
using test::Shell;
using test::Words;

namespace {

/// Five runs of steady frames, a little apart, in a folder of that name.
void writeRuns(Shell& shell, const std::string& name, double fps) {
    for (int run = 0; run < 5; ++run) {
        std::string text = "frame_time_ms\n";
        for (int frame = 0; frame < 200; ++frame) {
            text += std::to_string(1000 / (fps + (run - 2) * 0.1)) + "\n";
        }
        shell.folder.write(name + "/" + std::to_string(run) + ".csv", text);
    }
}

void storeVersion(Shell& shell, const std::string& version, double fps) {
    writeRuns(shell, version, fps);
    REQUIRE(shell.run({"import", version, "--app", "Shop", "--app-version", version}) == 0);
}

} // namespace

TEST_CASE("compare prints a headline and a table for each candidate") {
    Shell shell;
    writeRuns(shell, "old", 50);
    writeRuns(shell, "slow", 40);
    writeRuns(shell, "fast", 55);
    REQUIRE(shell.run({"compare", "old", "slow", "fast"}) == 0);
    const std::string text = shell.out;
    CHECK_THAT(text, containsText("Average FPS") && containsText("−20.0%") &&
                         containsText("+10.0%") && containsText("5 / 5"));
    const nlohmann::json headlines = shell.ask({"compare", "old", "slow", "fast"})["headlines"];
    REQUIRE(headlines.size() == 2);
    for (const nlohmann::json& headline : headlines) {
        CHECK_THAT(text, containsText(headline["text"]));
    }
    CHECK(shell.ask({"compare", "old", "slow"})["rows"][0]["baseline_runs"] == 5);
    shell.checkRefused({"compare", "old", "gone"}, "no such file");
    shell.checkRefused({"compare", "old", "slow", "--trend", "jank"}, "Did you mean janks?");
}

TEST_CASE("compare and check follow an app through its versions") {
    Shell shell;
    storeVersion(shell, "1.10", 45);
    storeVersion(shell, "1.8", 50);
    storeVersion(shell, "1.9", 49);
    const nlohmann::json versions = shell.ask({"compare", "version=1.8", "version=1.10", "--trend",
                                               "average_fps"})["trends"][0]["versions"];
    REQUIRE(versions.size() == 3);
    CHECK(versions[2]["version"] == "1.10");
    CHECK(versions[2]["from_baseline_pct"].get<double>() == Approx(-10).margin(0.001));
    REQUIRE(shell.run({"compare", "version=1.8", "version=1.10", "--trend", "average_fps"}) == 0);
    CHECK_THAT(shell.out, containsText("−2.0%  worse\n"));

    CHECK(shell.run({"check", "--baseline", "version=1.8", "--candidate", "version=1.9", "--rule",
                     "average_fps >= -5%", "--history"}) == 0);
    CHECK_THAT(shell.out, containsText("  Failed: 1.10 against 1.9 (1 failed)\n"
                                       "  Passed: 1.9 against 1.8 (1 passed)\n"));
}

TEST_CASE("check has an exit status for each outcome") {
    Shell shell;
    writeRuns(shell, "old", 50);
    writeRuns(shell, "same", 50.05);
    writeRuns(shell, "slow", 45);
    shell.folder.write("ci.rules", "# Limits\r\naverage_fps >= -5%\r\n");
    const auto status = [&](const std::string& candidate) {
        return shell.run({"check", "--baseline", "old", "--candidate", candidate, "--rules",
                          "ci.rules", "--json"});
    };
    CHECK(status("same") == 0);
    CHECK(status("same/0.csv") == 3);
    CHECK(status("gone") == 2);
    CHECK(status("slow") == 1);
    const nlohmann::json result = nlohmann::json::parse(shell.out);
    CHECK(result["outcome"] == "failed");
    CHECK(result["findings"][0]["change"].get<double>() == Approx(-5).margin(0.001));
    CHECK(result["findings"][0]["limit"].get<double>() == Approx(-2.5).margin(0.001));
    CHECK(result["inputs"].size() == 10);

    shell.folder.write("same/copy.csv", test::readFile("same/0.csv"));
    CHECK(status("same") == 0);
    shell.folder.write("same/crashed.csv", "");
    CHECK(status("same") == 2);
    CHECK_THAT(shell.err, containsText("crashed.csv"));
}

TEST_CASE("check refuses what it cannot judge, and leaves files whole") {
    Shell shell;
    const Words check{"check", "--candidate", "run.csv"};
    const auto with = [&](Words more) {
        more.insert(more.begin(), check.begin(), check.end());
        return more;
    };
    shell.folder.write("ci.rules", "janks <= 5\n");
    shell.folder.write("bad.rules", "janks <= 5\nmedain_fps >= 5\n");
    shell.checkRefused(check, "no rule");
    shell.checkRefused(with({"--rule", "", "--rule", "janks <= 5"}), "holds no rule");
    shell.checkRefused(with({"--rules", "bad.rules"}), "bad.rules:2:");
    shell.checkRefused(with({"--rules", "ci.rules", "--junit", "./ci.rules"}), "--junit");
    CHECK(test::readFile("ci.rules") == "janks <= 5\n");
    CHECK(shell.run(with({"--rules", "ci.rules", "--junit", "gone/gate.xml"})) == 2);
    CHECK_THAT(shell.err, containsText("cannot be written"));
}

TEST_CASE("check's JUnit and Markdown keep names as text, and count no doubt as a pass") {
    Shell shell;
    const std::string reason = R"(waive='a, "b" <b>|中文' until=2999-01-01)";
    CHECK(shell.run({"check", "--candidate", "run.csv", "--junit", "gate.xml", "--markdown",
                     "gate.md", "--rule", "median_fps >= 50", "--rule", "median_fps >= 51",
                     "--rule", "median_fps >= 52 " + reason, "--rule",
                     "janks <= 1 marker=&\x01\xFF\xEF\xBF\xBF"}) == 1);
    CHECK_THAT(test::readFile("gate.xml"),
               containsText(R"(tests="4" failures="1" errors="1" skipped="1")") &&
                   containsText("a, &quot;b&quot; &lt;b&gt;|中文") &&
                   containsText("classname=\"&amp; \uFFFD\uFFFD\"") &&
                   containsText("<error type=\"inconclusive\""));
    CHECK_THAT(test::readFile("gate.md"), containsText("## Failed: run\n") &&
                                              containsText(R"(a, "b" \<b\>\|中文)") &&
                                              containsText("| **Inconclusive** |"));
}

TEST_CASE("check writes a page, and a bundle that gives the same verdict elsewhere") {
    Shell shell;
    storeVersion(shell, "1", 50);
    writeRuns(shell, "new", 45);
    const auto with = [](Words more) {
        more.insert(more.begin(), {"check", "--baseline", "version=1", "--candidate", "new",
                                   "--rule", "average_fps >= -5%"});
        return more;
    };
    shell.checkRefused(with({"--bundle", "gate.zip"}), ".framelens");
    shell.checkRefused(with({"--bundle", "new/gate.framelens"}), "outside both sides");
    shell.checkRefused(with({"--videos"}), "--bundle");
    REQUIRE(shell.run(with({"--bundle", "gate.framelens", "--html", "gate.html", "--json"})) == 1);
    const nlohmann::json result = nlohmann::json::parse(shell.out);
    CHECK_THAT(test::readFile("gate.html"), containsText("average_fps &gt;= -5%") &&
                                                containsText(result["inputs"][9]["fingerprint"]));
    CHECK(shell.ask({"list"})["sessions"].size() == 5);

    std::filesystem::remove("library.framelens");
    CHECK(shell.ask({"import", "gate.framelens"})["sessions"].size() == 10);
    CHECK(shell.run({"check", "--baseline", "1,2,3,4,5", "--candidate", "6,7,8,9,10", "--rule",
                     "average_fps >= -5%", "--json"}) == 1);
    CHECK(nlohmann::json::parse(shell.out)["findings"][0]["interval"] ==
          result["findings"][0]["interval"]);
}
