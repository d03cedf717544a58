#include "framelens/app/compare_text.h"
#include "framelens/app/gate.h"
#include "framelens/core/text.h"
#include "tests/app/made_sides.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

#include <random>

using namespace framelens;
using namespace framelens::test;
using app::Outcome;

namespace {

app::Side runs(const std::string& name, double seconds = 20, const std::string& device = "P") {
    app::Side side{.name = name};
    for (int i = 0; i < 6; ++i) {
        side.members.push_back(capturedRun(
            {{"average_fps", 60}, {"janks", 2}, {"duration_s", seconds}, {"frames", 60 * seconds}},
            {.device = device}));
        side.members.back().record.fingerprint = name + std::to_string(i);
    }
    return side;
}

app::Side marked(app::Side side, const std::string& name, bool excluded) {
    for (app::Member& member : side.members) {
        member.record.figures.markers.push_back(
            {{{fromMillis(5000), fromMillis(9000)}, name, excluded}, {}});
    }
    return side;
}

app::GateResult check(const app::Side& baseline, const app::Side& candidate,
                      const std::string& rule) {
    return app::checkRules(app::parseRules(rule).rules, std::make_shared<app::Side>(baseline),
                           std::make_shared<app::Side>(candidate), app::currentDate());
}

void checkUndecided(const app::GateResult& result, const std::string& why) {
    CHECK(result.outcome == Outcome::Inconclusive);
    CHECK_THAT(result.worstFirst().front().message, containsText(why));
}

app::Side recordings(const std::string& name, double millis, int scenes) {
    app::Side side{.name = name};
    for (int i = 0; i < 5; ++i) {
        side.members.push_back(launches({}));
        for (int scene = 1; scene <= scenes; ++scene) {
            side.members.back().record.annotations.scenes.push_back(
                {.name = "Scene " + std::to_string(scene), .endTime = fromMillis(millis + i)});
        }
    }
    return side;
}

} // namespace

TEST_CASE("fair gate: a range that only one side excludes never passes") {
    const app::Side counted = marked(runs("a"), "Boss", false);
    const app::Side excluded = marked(runs("b"), "Boss", true);
    checkUndecided(check(counted, excluded, "average_fps >= -5%"), "Boss in 0 of 6 runs of a");
    checkUndecided(check(runs("a"), marked(runs("b", 16), "", true), "average_fps >= 50"),
                   "0% of the time in a; 20% in b");
    CHECK(check(counted, excluded, "average_fps >= 70").outcome == Outcome::Failed);
    CHECK(check(marked(runs("a"), "Boss", true), excluded, "average_fps >= -5%").outcome ==
          Outcome::Passed);
    const app::Comparison comparison = compared(counted, excluded);
    CHECK(app::verdictText(rowOf(comparison, "average_fps")) == "Not like for like");
    CHECK_THAT(joined(comparison.warnings), containsText("exclude different ranges"));
}

TEST_CASE("fair gate: a side that is slow throughout gains nothing from its own median") {
    const auto runsAt = [](const std::string& name, double fps, double stability, double missed) {
        app::Side side = runs(name);
        for (app::Member& member : side.members) {
            member.record.figures.metrics.insert({{"median_fps", fps},
                                                  {"frame_ms_p50", 1000 / fps},
                                                  {"stability_pct", stability},
                                                  {"missed_refreshes", missed}});
        }
        return side;
    };
    const app::Side fast = runsAt("a", 60, 60, 700);
    const app::Side slow = runsAt("b", 30, 80, 0);
    checkUndecided(check(fast, slow, "missed_refreshes <= +5%"), "33.3 ms in b and 16.7 ms in a");
    checkUndecided(check(fast, slow, "stability_pct >= -5%"), "30.0 fps in b and 60.0 fps in a");
    CHECK(check(fast, runsAt("b", 58, 80, 0), "missed_refreshes <= +5%").outcome ==
          Outcome::Passed);
    CHECK(check(slow, runsAt("a", 60, 90, 0), "stability_pct >= -5%").outcome == Outcome::Passed);

    for (const char* key : {"missed_refreshes", "stability_pct"}) {
        CHECK_FALSE(rowOf(compared(fast, slow), key).caveat.empty());
        CHECK_FALSE(rowOf(compared(slow, fast), key).caveat.empty());
        CHECK(rowOf(compared(fast, runsAt("b", 30, 50, 900)), key).caveat.empty());
    }
}

TEST_CASE("fair gate: a doubtful run is named, with its reason") {
    app::Side side = recordings("b", 1000, 1);
    Annotations& third = side.members[2].record.annotations;
    third.labels.name = "r3";
    third.scenes[0].status = SceneStatus::Proposed;
    third.scenes[0].confidence = 0.5;
    third.scenes[0].reason = "It ends too soon.";
    const app::GateResult result =
        check(recordings("a", 1000, 1), side, "response_ms <= +5% runs=5");
    checkUndecided(result, "4 runs with a value (and 1 found only doubtfully)");
    CHECK_THAT(
        joined(result.warnings),
        containsText("Scene 1 in r3 of b is doubtful, and does not count. It ends too soon."));
}

TEST_CASE("fair gate: a run without its capture is missing") {
    app::Side filmed = runs("b");
    filmed.members.push_back(launches({}));
    filmed.members.back().record.annotations.labels.device = "P";
    checkUndecided(check(runs("a"), filmed, "average_fps >= -5%"), "6 of the candidate's 7 runs");
    CHECK(check(runs("a"), filmed, "average_fps >= -5% coverage=80%").outcome == Outcome::Passed);

    const TempFolder folder;
    for (const char* file : {"session.json", "good/session.json", "gone/session.json"}) {
        folder.write(file, "{}");
    }
    folder.write("good/frames.csv", "frame_time_ms\n16\n17\n16\n17\n");
    const app::Side side = app::readSide(folder.path().string(), {});
    const app::GateResult result = check(side, side, "average_fps >= 30");
    checkUndecided(result, "1 of the candidate's 2 runs");
    CHECK_THAT(joined(result.warnings), containsText("gone: This run has no capture"));
}

TEST_CASE("fair gate: other rates, other devices and the same runs do not pass") {
    app::Side slow = runs("b");
    for (app::Member& member : slow.members) {
        member.record.figures.conditions = Conditions{.refreshHz = 30};
    }
    checkUndecided(check(runs("a"), slow, "janks <= +5%"), "refresh rates differ");
    CHECK(check(runs("a"), slow, "average_fps >= -5%").outcome == Outcome::Passed);
    checkUndecided(check(runs("a"), runs("a"), "janks <= +5%"), "cannot differ from itself");
    checkUndecided(check(runs("a"), runs("b", 20, "Q"), "janks <= +5%"), "across=devices");
    const app::GateResult meant =
        check(runs("a"), runs("b", 20, "Q"), "janks <= +5% across=devices");
    CHECK(meant.outcome == Outcome::Passed);
    CHECK(app::ruleText(meant.rules.front()) == "janks <= +5% across=devices");
}

TEST_CASE("fair gate: runs that ended early do not pass an absolute rule") {
    checkUndecided(check(runs("a"), runs("b", 15), "janks <= 5"), "ended early");
    checkUndecided(check(runs("a"), runs("b", 0.5), "average_fps >= 55"), "ended early");
    CHECK(check(runs("a"), runs("b", 15), "average_fps >= 55").outcome == Outcome::Passed);
    CHECK(check(runs("a"), runs("b", 40), "janks <= 5").outcome == Outcome::Passed);
}

TEST_CASE("fair gate: far outliers get a warning; skewed noise and sparse counts seldom do") {
    const app::Side steady = sideWith("a", "average_fps", {60, 59, 58, 60, 59, 58});
    const app::Side split = sideWith("b", "average_fps", {60, 59, 58, 60, 59, 10});
    CHECK_THAT(joined(compared(steady, split).warnings), containsText("1 of 6 runs of b"));
    CHECK_THAT(joined(check(steady, split, "average_fps >= 50").warnings),
               containsText("1 of 6 runs of b"));
    CHECK(compared(steady, sideWith("b", "average_fps", {60, 59, 58, 60, 200})).warnings.empty());
    CHECK(compared(sideWith("a", "janks", {0, 0, 0, 1}), sideWith("b", "janks", {0, 0, 0, 9}))
              .warnings.empty());

    std::mt19937 random(1);
    std::lognormal_distribution<double> noise(7, 0.3);
    const auto noisy = [&] {
        std::vector<double> times(10);
        std::ranges::generate(times, [&] { return noise(random); });
        return app::Side{.name = "n", .members = {launches(times)}};
    };
    int alarms = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const app::Side baseline = noisy();
        alarms += check(baseline, noisy(), "response_ms <= 5000").warnings.empty() ? 0 : 1;
    }
    CHECK(alarms <= 4);
}

TEST_CASE("fair gate: tied counts say what is seen, and promise no number of runs") {
    const app::Comparison comparison =
        compared(sideWith("a", "big_janks", {0, 0, 0, 0, 0, 0, 0, 0, 0, 1}),
                 sideWith("b", "big_janks", {0, 0, 1, 1, 1, 1, 1, 1, 1, 1}));
    const app::Row row = rowOf(comparison, "big_janks");
    const std::string seen = "above 0 in 1 of the baseline's 10 runs and 8 of the candidate's 10";
    CHECK(row.verdict == app::Verdict::NoClearChange);
    CHECK_FALSE(row.runsToDecide);
    CHECK_THAT(app::evidenceText(row), containsText(seen));
    CHECK_THAT(joined(comparison.warnings), containsText(seen));
}

TEST_CASE("fair gate: a numbered scene is called by its scenario, and pairs only if counts agree") {
    const app::Side before = recordings("a", 1000, 1);
    app::Side after = recordings("b", 1400, 1);
    CHECK(compared(before, after).headline.text.starts_with("Response time is 400 ms slower"));
    for (app::Member& member : after.members) {
        member.record.annotations.labels.scenario = "Cold launch";
    }
    CHECK(compared(before, after).headline.text.starts_with("Cold launch is 400 ms slower"));
    const std::string rule = "response_ms <= +5% scene=\"Scene 1\"";
    CHECK(check(before, recordings("b", 1000, 1), rule).outcome == Outcome::Passed);
    checkUndecided(check(before, recordings("b", 1000, 2), rule), "pair by number alone");
    CHECK_THAT(joined(compared(before, recordings("b", 1000, 2)).warnings),
               containsText("from 1 to 2 automatically named scenes"));
}
