#include "framelens/app/gate.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

#include <random>

using namespace framelens;
using namespace std::chrono_literals;
using app::Outcome;

namespace {

constexpr app::Date today{2027y / 1 / 15};

app::Member recording(const std::string& device = "Pixel") {
    static int made = 0;
    app::Member member;
    member.record.fingerprint = std::to_string(++made);
    member.record.hasVideo = true;
    member.record.annotations.labels.device = device;
    return member;
}

void addLaunch(app::Side& side, double millis, const std::string& device = "Pixel",
               const std::string& name = "Launch") {
    side.members.push_back(recording(device));
    Scene scene;
    scene.name = name;
    scene.endTime = std::chrono::round<Nanos>(std::chrono::duration<double, std::milli>(millis));
    side.members.back().record.annotations.scenes.push_back(scene);
}

/// Runs within 20 ms of `millis`.
app::Side launches(int count, double millis, unsigned seed) {
    std::mt19937 random(seed);
    app::Side side;
    for (int i = 0; i < count; ++i) {
        addLaunch(side, millis - 20 + static_cast<double>(random() % 4001) / 100);
    }
    return side;
}

app::Side launches(std::initializer_list<double> times) {
    app::Side side;
    for (const double millis : times) {
        addLaunch(side, millis);
    }
    return side;
}

app::Side capture(double janks, double seconds, double capturedShare = 1) {
    app::Side side;
    for (int i = 0; i < 6; ++i) {
        side.members.push_back(recording());
        SessionRecord& record = side.members.back().record;
        record.hasVideo = false;
        record.hasCapture = true;
        record.figures.conditions = Conditions{.capturedShare = capturedShare};
        record.figures.metrics = {{"janks", janks}, {"duration_s", seconds}};
    }
    return side;
}

app::GateResult check(const std::string& text, std::optional<app::Side> baseline,
                      app::Side candidate) {
    const app::ParsedRules parsed = app::parseRules(text);
    REQUIRE(parsed.problems.empty());
    return app::checkRules(parsed.rules,
                           baseline ? std::make_shared<app::Side>(std::move(*baseline)) : nullptr,
                           std::make_shared<app::Side>(std::move(candidate)), today);
}

void checkUndecided(const app::GateResult& result, const std::string& why) {
    CHECK(result.outcome == Outcome::Inconclusive);
    CHECK_THAT(result.worstFirst().front().message, containsText(why));
}

} // namespace

TEST_CASE("gate: under a 5% limit the slower group fails, equal groups pass, one run is unsure") {
    const std::string rule = "response_ms <= +5%";
    for (unsigned seed = 0; seed < 20; ++seed) {
        const app::Side before = launches(20, 1000, seed);
        CHECK(check(rule, before, launches(20, 1100, seed + 50)).outcome == Outcome::Failed);
        CHECK(check(rule, before, launches(20, 1000, seed + 50)).outcome == Outcome::Passed);
        CHECK(check(rule, before, launches(20, 700, seed + 50)).outcome == Outcome::Passed);
    }
    checkUndecided(check(rule, launches({1000}), launches({2000})), "too few runs");
    checkUndecided(check(rule, launches(3, 1000, 1), launches(3, 1000, 2)),
                   "cannot go below p = 0.10.");
    checkUndecided(check(rule, {}, launches(20, 1000, 1)), "no baseline");
    checkUndecided(check("median_fps >= 1", {}, launches(20, 1000, 1)), "median_fps");
    CHECK_THROWS_AS(check("# nothing", {}, launches(20, 1000, 1)), Error);
}

TEST_CASE("gate: a relative limit is held against the whole interval") {
    // With four runs a side, the interval runs from the least difference to the greatest.
    const app::Side before = launches({990, 995, 1005, 1010});
    const app::Side after = launches({1040, 1050, 1060, 1070});
    CHECK(check("response_ms <= +8%", before, after).outcome == Outcome::Passed);
    CHECK(check("response_ms <= +79 ms", before, after).outcome == Outcome::Inconclusive);
    CHECK(check("response_ms <= +3%", before, after).outcome == Outcome::Inconclusive);
    CHECK(check("response_ms <= +29", before, after).outcome == Outcome::Failed);

    const app::Finding finding = check("response_ms <= +4%", before, after).findings.at(0);
    CHECK(finding.interval == metrics::Interval{30, 80});
    CHECK(finding.limit == 40.0);
    CHECK(finding.runsToDecide.value_or(0) > 4);
    CHECK_THAT(finding.message, containsText("runs a side would decide"));
}

TEST_CASE("gate: an absolute limit judges the median, and shows the digits that decide") {
    CHECK(check("response_ms <= 1000", {}, launches({900, 1000, 5000})).outcome == Outcome::Passed);
    const app::GateResult over = check("response_ms <= 1000", {}, launches({1000, 1000.04}));
    CHECK(over.outcome == Outcome::Failed);
    CHECK_THAT(over.findings.at(0).message, containsText("1,000.02 ms"));
}

TEST_CASE("gate: missing runs never pass, but do not hide a failure") {
    app::Side side = launches({900, 910, 920});
    side.members.push_back(recording());
    checkUndecided(check("response_ms <= 1000", {}, side), "3 of the candidate's 4 runs");
    checkUndecided(check("response_ms <= 1000 warn", {}, side), "coverage=100%");
    checkUndecided(check("response_ms <= 1000 coverage=0% runs=4", {}, side), "needs 4");
    CHECK(check("response_ms <= 1000 coverage=75%", {}, side).outcome == Outcome::Passed);
    CHECK(check("response_ms <= 800\njanks <= 5", {}, side).outcome == Outcome::Failed);
}

TEST_CASE("gate: scenes and devices are judged apart, and one that vanishes does not pass") {
    app::Side side = launches({900, 910, 920});
    addLaunch(side, 1500, "Galaxy");
    const app::GateResult both = check("response_ms <= 1000", {}, side);
    CHECK(app::gateTally(both) == "1 failed, 1 passed");
    CHECK(app::placeText(both.worstFirst().front()) == "Launch · Galaxy");
    CHECK(check("response_ms <= 1000 device=pixel", {}, side).outcome == Outcome::Passed);
    checkUndecided(check("response_ms <= 1000 scene=Lunch", {}, side), "There is \"Launch\"");
    checkUndecided(check("response_ms <= 9000", side, launches({900})), "No run of the candidate");
}

TEST_CASE("gate: a capture with holes, or a total over another length, does not pass") {
    checkUndecided(check("janks <= 10", {}, capture(5, 60, 0.5)), "holds 50% of its time");
    CHECK(check("janks <= 10 captured=50%", {}, capture(5, 60, 0.5)).outcome == Outcome::Passed);
    checkUndecided(check("janks <= +5%", capture(50, 60), capture(5, 6)), "60.0 s and of 6.0 s");

    const auto ofEqualFrames = [](app::Side side) {
        for (app::Member& member : side.members) {
            member.record.figures.metrics["frames"] = 3600;
        }
        return side;
    };
    CHECK(check("janks <= +5%", ofEqualFrames(capture(5, 60)), ofEqualFrames(capture(50, 80)))
              .outcome == Outcome::Failed);
}

TEST_CASE("gate: a warning or a waiver excuses a failure, the waiver only until its last day") {
    const auto judged = [](const std::string& options) {
        return check("response_ms <= 1000 " + options, {}, launches({1200}));
    };
    CHECK(app::gateTally(judged("warn")) == "1 warned");
    CHECK(judged("warn").outcome == Outcome::Passed);
    const app::GateResult waived = judged("waive=\"New splash\" until=2027-01-15");
    CHECK(waived.outcome == Outcome::Passed);
    CHECK_THAT(waived.findings.at(0).message, containsText("Waived until 2027-01-15: New splash"));
    const app::GateResult expired = judged("waive=\"New splash\" until=2027-01-14");
    CHECK(expired.outcome == Outcome::Failed);
    CHECK_THAT(expired.warnings.at(0), containsText("expired"));
}

TEST_CASE("rules: one that points the wrong way gets a warning") {
    CHECK_THAT(check("response_ms >= 5", {}, launches({9})).warnings.at(0), containsText("<=?"));
    CHECK(check("response_ms <= 5", {}, launches({9})).warnings.empty());
}

TEST_CASE("rules: a bad line is refused with its number and what to do") {
    const auto [line, help] = GENERATE(table<std::string, std::string>({
        {"medain_fps >= 48", "Did you mean median_fps?"},
        {"median_fps > 48", "<= or >="},
        {"median_fps >=", "missing"},
        {"median_fps >= nan", "not a number"},
        {"response_ms <= 1,500", "thousands or decimals"},
        {"response_ms <= 1 500", "not understood"},
        {"response_ms <= 2 s", "which is in ms"},
        {"response_ms <= 5%", "Write +5%"},
        {"response_ms <= 5 marker=Boss", "scene="},
        {"janks <= 5 marker=Boss fight", "quotes"},
        {"janks <= 5 marker=\"Boss", "not closed"},
        {"janks <= 5 coverage=0.9", "percentage"},
        {"janks <= 5 runs=0", "from 1 up"},
        {"janks <= 5 waive=Later", "last day"},
        {"janks <= 5 waive=Later until=2027-02-30", "not a date"},
    }));
    const app::ParsedRules parsed = app::parseRules("# Limits\n\n" + line, "ci.rules");
    REQUIRE(parsed.problems.size() == 1);
    CHECK_THAT(parsed.problems[0].text(), containsText("ci.rules:3:") && containsText(help));
    CHECK(parsed.rules.empty());
}

TEST_CASE("rules: a long text that holds none is given up early") {
    std::string log;
    for (int line = 0; line < 1000; ++line) {
        log += "frame,16.7\n";
    }
    CHECK(app::parseRules(log).problems.size() == 20);
}

TEST_CASE("rules: a file reads the same however it was saved") {
    const std::string clean = "# CI\nmedian_fps >= -2.5% marker=\"Boss fight\"\njanks <= 4 warn\n";
    std::string wide = "\xFF\xFE";
    for (const char letter : clean) {
        wide += {letter, '\0'};
    }
    const test::TempFolder folder;
    const std::vector<app::Rule> expected = app::readRules(folder.write("clean", clean));
    CHECK(expected.at(0).limit == app::Limit{app::Limit::Kind::Percent, false, -2.5});
    for (const std::string& saved : std::vector<std::string>{
             wide, "\xEF\xBB\xBF# CI\r\nmedian_fps>=-2.5% marker='Boss fight'\r\njanks<=4 warn",
             "#\r\tMedian_FPS ≥ −2,5\u00A0% marker=“Boss fight”\rjanks ≤ 4 WARN # for now\r",
             "#\nmedian_fps >= \x96"
             "2.5% marker=\x93"
             "Boss fight\x94\njanks <= 4 warn"}) {
        CAPTURE(saved);
        CHECK(app::readRules(folder.write("saved", saved)) == expected);
    }
    CHECK_THROWS_WITH(app::readRules(folder.write("empty", "# none\n")), containsText("no rule"));
}

TEST_CASE("rules: every rule reads back from its own text") {
    const std::vector<std::string> pieces{"a", " ", "\"", "'", "\\", "n",
                                          "#", "“", "启", "=", "\n"};
    std::mt19937 random(4);
    const auto name = [&] {
        std::string text = pieces[random() % pieces.size()];
        while (random() % 4 != 0) {
            text += pieces[random() % pieces.size()];
        }
        return text;
    };
    for (const metrics::Quantity& quantity : metrics::quantities()) {
        for (const auto kind :
             {app::Limit::Kind::Absolute, app::Limit::Kind::Change, app::Limit::Kind::Percent}) {
            const app::Rule rule{
                .quantity = quantity,
                .limit = {kind, random() % 2 == 0, static_cast<double>(random() % 9999) / 7},
                .name = name(),
                .device = name(),
                .minimumRuns = 3,
                .coveragePct = 87.5,
                .waiver = app::Waiver{"x" + name(), today},
                .line = 1};
            CAPTURE(app::ruleText(rule));
            CHECK(app::parseRules(app::ruleText(rule)).rules == std::vector{rule});
        }
    }
}
