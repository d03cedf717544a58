#include "framelens/app/compare_text.h"
#include "framelens/app/gate.h"
#include "framelens/app/side_loads.h"
#include "framelens/metrics/load_quantities.h"
#include "src/app/load_figures.h"
#include "tests/app/made_sides.h"
#include "tests/support/catch.h"

#include <iostream>
#include <random>

using namespace framelens;
using namespace framelens::app;
using namespace framelens::test;

namespace {

using Values = std::vector<double>;

/// In the order of the score's parts; those at the end may be left out.
SummaryMetrics parts(const Values& values) {
    const std::vector<ScorePart> all = scoreOf({}, {}).parts;
    SummaryMetrics load;
    for (std::size_t i = 0; i < values.size(); ++i) {
        load[all.at(i).key] = values[i];
    }
    return load;
}

/// Every part has these values.
Population populationOf(const Values& sorted) {
    Population population{.name = "made", .runs = static_cast<int>(sorted.size())};
    for (const ScorePart& part : scoreOf({}, {}).parts) {
        population.values[part.key] = sorted;
    }
    return population;
}

/// A recording of one launch.
Member loaded(SummaryMetrics values, const Labels& labels = {}, double responseMs = 1000) {
    Member member = launches({responseMs});
    member.record.annotations.labels = labels;
    member.record.loads.push_back(
        {.basis = loadBasisOf(member.record.annotations), .metrics = std::move(values)});
    return member;
}

Side repeated(const std::string& name, const Values& values, const Population& population) {
    Side side{.name = name, .members = std::vector(5, loaded(parts(values)))};
    scoreSide(side, population);
    return side;
}

Finding judged(const std::string& rule, const Side& baseline, const Side& candidate,
               const Population& population) {
    return checkRules(parseRules(rule).rules, std::make_shared<Side>(baseline),
                      std::make_shared<Side>(candidate), currentDate(),
                      std::make_shared<Population>(population))
        .worstFirst()
        .at(0);
}

const Population tenRuns = populationOf({100, 200, 300, 400, 500, 600, 700, 800, 900, 1000});

/// The response time and nine load metrics with log-normal noise, half of whose variance is common
/// to the run. All are worse by `regression` standard deviations.
Side noisyLoads(std::mt19937& random, int runs, double regression) {
    std::normal_distribution normal;
    Side side{.name = "noisy"};
    for (int run = 0; run < runs; ++run) {
        const double common = normal(random);
        const auto draw = [&] {
            return 500 * std::exp(0.2 * ((common + normal(random)) / std::sqrt(2) + regression));
        };
        SummaryMetrics values;
        for (const metrics::Quantity& quantity : std::span(metrics::loadQuantities()).first(9)) {
            values[quantity.key] = draw();
        }
        side.members.push_back(loaded(values, {}, draw()));
    }
    scoreSide(side, tenRuns);
    return side;
}

double headlineRate(int runs, double regression, int trials) {
    std::mt19937 random(runs);
    int claims = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const Side baseline = noisyLoads(random, runs, 0);
        const Comparison comparison = compared(baseline, noisyLoads(random, runs, regression));
        REQUIRE(comparison.rows.size() == 11);
        const Verdict verdict = comparison.headline.verdict;
        claims += verdict == Verdict::Worse || verdict == Verdict::Better ? 1 : 0;
    }
    return static_cast<double>(claims) / trials;
}

} // namespace

TEST_CASE("Score: points are 100 minus SciPy's percentileofscore") {
    // From SciPy 1.18.1. The last value differs from a tie by the rounding of a timestamp.
    const Population population = populationOf({400, 500, 500, 500, 800, 900, 1200});
    const std::vector<std::pair<double, double>> expected{
        {100, 100},       {400, 85.714286}, {450, 85.714286}, {500, 57.142857},
        {800, 28.571429}, {1200, 0},        {5000, 0},        {500.000001, 57.142857}};
    for (const auto& [value, points] : expected) {
        CAPTURE(value);
        CHECK(*scoreOf(parts({value}), population).parts[0].points == Approx(points));
    }
}

TEST_CASE("Score: the weights are 0.6 and four of 0.1") {
    const Score score = scoreOf(parts({200, 500, 900, 100, 1000}), tenRuns);
    CHECK(score.performance == 63); // 0.6 * 80 + 0.1 * (50 + 10 + 90 + 0)
    CHECK_FALSE(score.partial);
    CHECK(score.whyNone.empty());
    CHECK(score.population == "made");
}

TEST_CASE("Score: a missing part is never filled in") {
    const Score partial = scoreOf(parts({200, 500}), tenRuns);
    CHECK_FALSE(partial.performance);
    CHECK(*partial.partial == Approx(53 / 0.7));
    CHECK(partial.whyNone ==
          "Layout load, CPU stable and Render after download were not measured.");

    Population rare = tenRuns;
    rare.values["cpu_stable_ms"].resize(4);
    const Score four = scoreOf(parts({200, 500, 900, 100, 1000}), rare);
    CHECK_FALSE(four.performance);
    CHECK(four.partial == 60); // (48 + 5 + 1 + 0) / 0.9
    CHECK(four.whyNone == "Fewer than 5 runs of “made” have CPU stable.");

    const Score few = scoreOf(parts({1, 1, 1, 1, 1}), populationOf({1, 2, 3, 4}));
    CHECK_FALSE(few.performance);
    CHECK_FALSE(few.partial);
    CHECK_THAT(few.whyNone, containsText("“made” has 4"));
    CHECK(scoreOf(parts({1, 1, 1, 1, 1}), populationOf({1, 2, 3, 4, 5})).performance == 80);
}

TEST_CASE("Score: a ranking holds only scores of the same parts, and runs that count") {
    Side side;
    const auto add = [&](const std::string& version, const Values& values) -> Scene& {
        side.members.push_back(loaded(parts(values), {.app = "Shop", .version = version}));
        return side.members.back().record.annotations.scenes[0];
    };
    add("1.10", Values(5, 300));
    add("1.9", Values(5, 300));
    add("2", Values(5, 100));
    add("2", Values(5, 200));
    add("2", Values(5, 900));
    add("2", {100});
    add("2", Values(5, 1000)).status = SceneStatus::Excluded;
    Scene& doubtful = add("2", Values(5, 1000));
    doubtful.status = SceneStatus::Proposed;
    doubtful.confidence = 0.1;
    add("3", Values(5, 600));
    add("4", {100, 100});

    std::vector<std::string> lines;
    for (const Standing& standing : rankingOf(side, tenRuns).standings) {
        lines.push_back(std::to_string(standing.rank.value_or(0)) + " " + standingName(standing) +
                        " " + scoreText(standing.score) + " " + std::to_string(standing.runs) +
                        "+" + std::to_string(standing.runsLeftOut));
    }
    CHECK(lines == std::vector<std::string>{"1 Shop 2 80.0 3+1", "2 Shop 1.9 70.0 1+0",
                                            "2 Shop 1.10 70.0 1+0", "4 Shop 3 40.0 1+0",
                                            "0 Shop 4 90.0 (partial) 1+0"});
}

TEST_CASE("Score: partial scores of different parts neither lead a headline nor pass a rule") {
    const Side two = repeated("old", {200, 200}, tenRuns);
    const Side three = repeated("new", {200, 200, 100}, tenRuns);
    const Comparison comparison = compared(two, three);
    CHECK_THAT(rowOf(comparison, "partial_score").caveat, containsText("different parts"));
    CHECK(comparison.headline.verdict == Verdict::NoClearChange);
    CHECK(judged("partial_score >= -5%", two, three, tenRuns).outcome == Outcome::Inconclusive);
    CHECK(judged("partial_score >= -5%", two, two, tenRuns).outcome == Outcome::Passed);
    CHECK(judged("partial_score >= 80", two, three, tenRuns).outcome == Outcome::Passed);
}

TEST_CASE("Score: a scene without a load metric keeps a rule on it from passing") {
    Side side = repeated("new", Values(5, 200), tenRuns);
    CHECK(judged("performance_score >= 80", side, side, tenRuns).outcome == Outcome::Passed);
    for (Member& member : side.members) {
        member.record.annotations.scenes.push_back(
            {.startFrame = 5, .endFrame = 9, .name = "Cart"});
    }
    const Finding finding = judged("speed_index_ms <= 300", side, side, tenRuns);
    CHECK(finding.outcome == Outcome::Inconclusive);
    CHECK(finding.subject.name == "Cart");
}

TEST_CASE("Score: a load that was measured under other areas is not compared") {
    const Side before = repeated("old", {200}, tenRuns);
    Side after = before;
    after.members[0].record.annotations.areas.push_back({.width = 0.5, .height = 0.5});
    const Row row = rowOf(compared(before, after), "speed_index_ms");
    CHECK(row.candidate.values.size() == 4);
    CHECK(row.candidate.missing == 1);
    CHECK(unmeasuredLoads(std::vector{before, after}, nullptr) == 1);
}

TEST_CASE("Score: load metrics do not raise the headline's false alarms") {
    CHECK(headlineRate(6, 0, 300) <= 0.07);
    CHECK(headlineRate(6, 3, 20) >= 0.9);
}

TEST_CASE("Score: the rates of the headline with load metrics", "[.rates]") {
    for (const int runs : {5, 10, 30}) {
        std::cout << runs << " runs of loads: equal " << headlineRate(runs, 0, 10000)
                  << ", regression of 2 " << headlineRate(runs, 2, 300) << "\n";
    }
}
