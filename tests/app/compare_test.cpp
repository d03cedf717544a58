#include "framelens/app/compare_text.h"
#include "tests/app/made_sides.h"
#include "tests/support/catch.h"

#include <random>

using namespace framelens;
using namespace framelens::app;
using namespace framelens::test;
using namespace std::chrono_literals;

namespace {

using Values = std::vector<double>;
using Texts = std::vector<std::string>;

void join(Side& side, const Side& more) {
    side.members.insert(side.members.end(), more.members.begin(), more.members.end());
}

Texts labelsOf(const Comparison& comparison) {
    Texts labels(comparison.rows.size());
    std::ranges::transform(comparison.rows, labels.begin(), rowLabel);
    return labels;
}

/// Twenty metrics with log-normal noise, half of whose variance is common to the run. The first
/// five are worse by `regression` standard deviations.
Side noisySide(std::mt19937& random, int runs, double regression) {
    std::normal_distribution normal;
    Side side{.name = "noisy"};
    for (int run = 0; run < runs; ++run) {
        const double common = normal(random);
        SummaryMetrics values;
        for (const metrics::Quantity& quantity : std::span(metrics::quantities()).subspan(3, 20)) {
            const double cost = std::exp((common + normal(random)) / std::sqrt(2) +
                                         (values.size() < 5 ? regression : 0));
            values[quantity.key] = quantity.better == metrics::Better::Lower ? cost : 1 / cost;
        }
        side.members.push_back(capturedRun(values));
    }
    return side;
}

struct Rates {
    double anyRow = 0;
    double headline = 0;
    double worse = 0;
};

Rates simulate(int runs, double regression, int trials) {
    std::mt19937 random(runs);
    Rates rates;
    const auto isChange = [](Verdict v) { return v == Verdict::Worse || v == Verdict::Better; };
    for (int trial = 0; trial < trials; ++trial) {
        const Side baseline = noisySide(random, runs, 0);
        const Comparison comparison = compared(baseline, noisySide(random, runs, regression));
        const double share = 1.0 / trials;
        rates.anyRow += std::ranges::any_of(comparison.rows, isChange, &Row::verdict) ? share : 0;
        rates.headline += isChange(comparison.headline.verdict) ? share : 0;
        rates.worse += comparison.headline.verdict == Verdict::Worse ? share : 0;
    }
    return rates;
}

} // namespace

TEST_CASE("A comparison of launches says what changed") {
    const Comparison comparison = compared({"5.1", {launches({1000, 1010, 990, 1020, 980})}},
                                           {"5.2", {launches({1200, 1210, 1190, 1220, 1180})}});
    REQUIRE(labelsOf(comparison) == Texts{"Launch: Response time"});
    CHECK(comparison.headline.verdict == Verdict::Worse);
    CHECK(comparison.headline.text ==
          "Launch is 200 ms slower in 5.2 than in 5.1 (+20%, 95% interval +17% to +23%).");
    CHECK(comparison.warnings.empty());

    const Row& row = comparison.rows[0];
    CHECK(quantityText(row.quantity, row.difference.candidate) == "1,200 ms");
    CHECK(percentText(row) == "+20.0%");
    CHECK(intervalText(row) == "+170 to +230 ms");
    CHECK(evidenceText(row) == "5 runs against 5: p = 0.008.");
    CHECK(row.candidate.typical()->scene->name == "Launch");
    CHECK(comparisonTitle({&comparison, 1}) == "5.1 → 5.2");
    CHECK(comparisonSubtitle({&comparison, 1}) == "5 runs each");
}

TEST_CASE("Rows know their good direction, and come worst first") {
    Side before = sideWith("1", "median_fps", {60, 59, 61, 58, 62, 60});
    Side after = sideWith("2", "median_fps", {50, 49, 51, 48, 52, 50});
    addMetric(before, "janks", {1, 1, 2, 1, 2, 1});
    addMetric(after, "janks", {4, 4, 5, 4, 5, 4});
    addMetric(before, "frame_ms_max", {90, 91, 92, 93, 94, 95});
    addMetric(after, "frame_ms_max", {40, 41, 42, 43, 44, 45});
    for (Side* side : {&before, &after}) {
        addMetric(*side, "low_1_fps", {30, 31, 32, 33, 34, 35});
        addMetric(*side, "duration_s", {9, 9, 9, 9, 9, 9});
    }
    const Comparison comparison = compared(before, after);
    CHECK(labelsOf(comparison) == Texts{"Median FPS", "Janks", "1% low", "Longest frame"});
    CHECK(verdictText(comparison.rows.at(2)) == "No clear change");
    CHECK(verdictText(comparison.rows.at(3)) == "Better");
    CHECK(comparison.context.at(0).quantity.key == "duration_s");
    CHECK_THAT(comparison.headline.text,
               containsText("Median FPS is 10.0 fps lower in 2 than in 1"));
    CHECK(comparison.headline.detail == "Also worse: Janks. Better: Longest frame.");
}

TEST_CASE("One run a side shows the difference and says that it is untested") {
    const Comparison comparison =
        compared(sideWith("1", "janks", {0}), sideWith("2", "janks", {7}));
    CHECK(comparison.headline.text == "Janks rise by 7 from 1 to 2 (0 to 7).");
    CHECK_THAT(comparison.headline.detail, containsText("untested"));
    CHECK(comparison.headline.verdict == Verdict::TooFewRuns);
    const Row& row = comparison.rows.at(0);
    CHECK(verdictText(row) == "Untested");
    CHECK(verdictName(row.verdict) == "too few runs");
    CHECK(percentText(row) == "–");
    CHECK_FALSE(row.adjustedP);
}

TEST_CASE("The headline says in which marker a change is largest") {
    const auto side = [](const std::string& name, double whole, double boss) {
        Side made = sideWith(name, "median_fps", {whole});
        made.members[0].record.figures.markers = {{{.name = "Boss"}, {{"median_fps", boss}}},
                                                  {{.name = "Menu"}, {{"median_fps", 60}}}};
        return made;
    };
    const Comparison comparison = compared(side("1", 60, 50), side("2", 54, 30));
    CHECK(labelsOf(comparison) == Texts{"Median FPS", "Boss: Median FPS", "Menu: Median FPS"});
    CHECK_THAT(comparison.headline.detail,
               containsText("The change is largest in Boss (50.0 fps to 30.0 fps, −40%)."));
}

TEST_CASE("A row that could be chance keeps its verdict, but makes no claim in the headline") {
    Side before = sideWith("1", "janks", {0, 1, 2, 3});
    Side after = sideWith("2", "janks", {4, 5, 6, 7});
    addMetric(before, "big_janks", {0, 2, 4, 6});
    addMetric(after, "big_janks", {1, 3, 5, 7});
    const Comparison comparison = compared(before, after);
    const Row row = rowOf(comparison, "janks");
    CHECK(row.adjustedP.value() == Approx(4.0 / 70));
    CHECK(verdictText(row) == "Worse, could be chance");
    CHECK(row.runsToDecide > 4);
    CHECK(comparison.headline.verdict == Verdict::NoClearChange);
    CHECK_THAT(comparison.headline.text, containsText("could be chance"));
}

TEST_CASE("Scenarios and devices are never pooled") {
    Side before = sideWith("1", "median_fps", {60}, {.device = "A", .scenario = "Menu"});
    Side after = sideWith("2", "median_fps", {59}, {.device = "A", .scenario = "Menu"});
    join(before, sideWith("", "median_fps", {30}, {.device = "B", .scenario = "Menu"}));
    join(after, sideWith("", "median_fps", {20}, {.device = "B", .scenario = "Menu"}));
    join(after, sideWith("", "median_fps", {10}, {.device = "B", .scenario = "Boss"}));
    const Comparison comparison = compared(before, after);
    REQUIRE(labelsOf(comparison) == Texts{"Menu · B: Median FPS", "Menu · A: Median FPS"});
    CHECK(comparison.rows[0].difference.shift == -10);
    CHECK(comparison.warnings == Texts{"Boss · B: Only 2 has runs, so they are left out."});
    CHECK(pairRuns({}, after).size() == 3);
}

TEST_CASE("A marker's repeats in one session are one run") {
    Side side{"1", {capturedRun({}), capturedRun({}), capturedRun({})}};
    side.members[0].record.figures.markers = {{{{0s, 1s}, "Boss"}, {{"janks", 9}}},
                                              {{{1s, 2s}, "Boss"}, {{"janks", 4}}},
                                              {{{2s, 3s}, "Boss"}, {{"janks", 1}}},
                                              {{{3s, 4s}, "Boss", true}, {{"janks", 50}}}};
    side.members[1].record.figures.markers = {{{{3s, 4s}, "Boss", true}, {{"janks", 50}}}};
    const std::vector<Measured> paired = pairRuns({}, side);
    REQUIRE(paired.size() == 1);
    const Runs& runs = paired[0].candidate;
    REQUIRE(runs.numbers() == Values{4});
    CHECK(runs.values[0].range == TimeRange{1s, 2s});
    CHECK(runs.excluded == 1);
    CHECK(runs.missing == 1);
}

TEST_CASE("Doubtful and excluded scenes are counted and not used") {
    Side after{"2", {launches({500, 10, 20, 600}), launches({})}};
    std::vector<Scene>& scenes = after.members[0].record.annotations.scenes;
    scenes[1].status = SceneStatus::Excluded;
    scenes[2].status = scenes[3].status = SceneStatus::Proposed;
    scenes[2].confidence = 0.3;
    scenes[3].timeScale = 0.5;
    const Comparison comparison = compared({"1", {launches({400})}}, after);
    CHECK(comparison.rows.at(0).candidate.numbers() == Values{500, 300});
    CHECK_THAT(evidenceText(comparison.rows.at(0)),
               containsText("Left out of the candidate: 1 doubtful proposal, 1 excluded run and 1 "
                            "run without a value."));
    CHECK(comparison.warnings == Texts{"2 has 1 doubtful proposal, left out until confirmed.",
                                       "2 has no timing of Launch (in 1 recording)."});
}

TEST_CASE("Sides with nothing in common say so") {
    const Comparison comparison = compared({"1", {launches({400})}}, sideWith("2", "janks", {1}));
    CHECK(comparison.rows.empty());
    CHECK(comparison.headline.text == "1 and 2 have nothing to compare.");
}

TEST_CASE("Unfair comparisons are warned of") {
    Side before = sideWith("1", "duration_s", {60}, {.device = "A"});
    Side after = sideWith("2", "duration_s", {65}, {.device = "A"});
    SessionRecord& record = after.members[0].record;
    record.figures.conditions->refreshHz = 59.94;
    REQUIRE(fairnessWarnings(before, after).empty());

    std::string expected;
    SECTION("device") {
        record.annotations.labels.device = "B";
        expected = "The devices differ (A in 1; B in 2).";
    }
    SECTION("refresh rate") {
        record.figures.conditions = {.refreshHz = 90, .refreshSource = "estimate"};
        expected = "The estimated refresh rates differ (60 Hz in 1; 90 Hz in 2)";
    }
    SECTION("source") {
        record.origin.format = "presentmon";
        expected = "(csv in 1; presentmon in 2)";
    }
    SECTION("profile") {
        record.figures.conditions->profile = Profile::App;
        expected = "(game in 1; app in 2)";
    }
    SECTION("length") {
        record.figures.metrics["duration_s"] = 120;
        expected = "(60.0 s in 1; 120.0 s in 2)";
    }
    SECTION("coverage") {
        record.figures.conditions->capturedShare = 0.58;
        expected = "only 58% of the time";
    }
    SECTION("the same content") {
        record.fingerprint = before.members[0].record.fingerprint = "f00d";
        expected = "1 session is on both sides";
    }
    const Texts warnings = fairnessWarnings(before, after);
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], containsText(expected));
}

TEST_CASE("More janks in longer runs make no headline") {
    Side before = sideWith("1", "janks", {10, 11, 12, 13, 14});
    Side after = sideWith("2", "janks", {20, 22, 24, 26, 28});
    addMetric(before, "duration_s", Values(5, 60));
    addMetric(after, "duration_s", Values(5, 120));
    addMetric(before, "median_fps", Values(5, 60));
    addMetric(after, "median_fps", Values(5, 60));
    const Comparison comparison = compared(before, after);
    CHECK(verdictText(rowOf(comparison, "janks")) == "Worse, not like for like");
    CHECK(comparison.headline.text == "No clear change from 1 to 2.");
    CHECK(comparison.headline.detail == "Not like for like: Janks.");
}

TEST_CASE("A small change is never shown as none") {
    const auto textOf = [](std::string_view key, double change) {
        return changeText(metrics::quantityNamed(key).value(), change);
    };
    CHECK(textOf("median_fps", -1.5) == "−1.5 fps");
    CHECK(textOf("median_fps", 0.02) == "+0.02 fps");
    CHECK(textOf("median_fps", -0.0) == "0.0 fps");
    CHECK(textOf("janks", 2.5) == "+2.5");
    CHECK(textOf("stability_pct", -12) == "−12.0 points");
}

TEST_CASE("A table of 20 metrics does not cry wolf, and still finds a regression") {
    const Rates equal = simulate(6, 0, 400);
    CHECK(equal.anyRow > 0.25);
    CHECK(equal.headline < 0.08);
    CHECK(simulate(10, 2, 40).worse > 0.85);
    CHECK(simulate(5, 4, 40).worse > 0.85);
}

TEST_CASE("The error rates in the manual", "[.rates]") {
    for (const int runs : {5, 10, 30}) {
        const Rates equal = simulate(runs, 0, 1000);
        WARN(runs << " runs: some row " << equal.anyRow << ", false headline " << equal.headline
                  << ", regression found " << simulate(runs, 2, 300).worse << " and "
                  << simulate(runs, 4, 300).worse);
        CHECK(equal.headline < 0.07);
    }
}

TEST_CASE("too few runs are explained by the least p that they allow") {
    const auto detailOf = [](const Values& before, const Values& after) {
        return compared({"old", {launches(before)}}, {"new", {launches(after)}}).headline.detail;
    };
    CHECK_THAT(detailOf({1, 2, 3}, {7, 8, 9}),
               containsText("3 runs against 3") && containsText("p = 0.10."));
    CHECK_THAT(detailOf({1, 2, 3}, {6, 7, 8, 9}), containsText("p = 0.057."));
    CHECK_THAT(detailOf({1}, {7}), !containsText("rank test"));
}

TEST_CASE("recordings of different frame rates are an unfair comparison") {
    const auto recorded = [](const std::string& name, const Values& resolutions) {
        Side side{name, {launches(Values(resolutions.size(), 1000))}};
        for (std::size_t i = 0; i < resolutions.size(); ++i) {
            side.members[0].record.annotations.scenes[i].resolution = fromMillis(resolutions[i]);
        }
        return side;
    };
    const Side fine = recorded("old", {16.7, 21, 16.7});
    const Texts warnings = fairnessWarnings(fine, recorded("new", {33.3, 33.3}));
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], containsText("17 ms in old; 33 ms in new"));
    CHECK(fairnessWarnings(fine, recorded("new", {17, 400, 900})).empty());
}
