#include "framelens/metrics/catalogue.h"
#include "framelens/metrics/many_comparisons.h"
#include "framelens/metrics/quantity.h"
#include "framelens/metrics/statistics.h"
#include "tests/support/catch.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <random>

using namespace framelens::metrics;

namespace {

using Values = std::vector<double>;

Values scattered(int count, int step, int modulus, double offset = 0) {
    Values values(count);
    for (int i = 0; i < count; ++i) {
        values[i] = i * step % modulus + offset;
    }
    return values;
}

Values rising(int count, double from) {
    return scattered(count, 1, count, from);
}

/// Log-normal: the mean is 1.65 times the median.
Values skewed(std::mt19937& random, int count) {
    Values values(count);
    std::ranges::generate(values, [&] { return std::lognormal_distribution()(random); });
    return values;
}

/// Twice the smaller tail of U over every way to split the values.
double pByEnumeration(const Values& values, int baselineCount) {
    const auto uOf = [&](unsigned baseline) {
        double u = 0;
        for (std::size_t a = 0; a < values.size(); ++a) {
            for (std::size_t b = 0; b < values.size(); ++b) {
                if ((baseline >> a & 1U) == 1 && (baseline >> b & 1U) == 0) {
                    u += values[a] == values[b] ? 0.5 : values[a] < values[b] ? 1 : 0;
                }
            }
        }
        return u;
    };
    const double observed = uOf((1U << baselineCount) - 1);
    double all = 0;
    double atMost = 0;
    double atLeast = 0;
    for (unsigned split = 0; split < 1U << values.size(); ++split) {
        if (std::popcount(split) == baselineCount) {
            const double u = uOf(split);
            ++all;
            atMost += u <= observed ? 1 : 0;
            atLeast += u >= observed ? 1 : 0;
        }
    }
    return std::min(1.0, 2 * std::min(atMost, atLeast) / all);
}

Sample sampleOf(const Values& values, std::size_t firstRun = 0) {
    Sample sample{values, values.size() / 2, std::vector<std::size_t>(values.size())};
    std::iota(sample.runs.begin(), sample.runs.end(), firstRun);
    return sample;
}

} // namespace

TEST_CASE("Every metric is a quantity with a direction") {
    for (const MetricInfo& info : catalogue()) {
        CHECK(quantityNamed(info.key).value().unit == info.unit);
    }
    CHECK(quantityNamed("low_1_fps")->better == Better::Higher);
    CHECK(quantityNamed("frame_ms_p95")->better == Better::Lower);
    CHECK(quantityNamed("duration_s")->better == Better::Neither);
    CHECK(quantityNamed("response_ms")->ofScene);
    CHECK_FALSE(quantityNamed("median_fsp"));
}

// From SciPy: mannwhitneyu, permutation_test for small groups with ties, and the sorted pairwise
// differences at the critical value of its exact distribution.
TEST_CASE("Differences agree with SciPy") {
    const auto check = [](const Values& baseline, const Values& candidate, Difference expected) {
        const Difference found = differenceOf(baseline, candidate);
        CHECK(found.p == Approx(expected.p).epsilon(1e-9));
        CHECK(found.baseline == expected.baseline);
        CHECK(found.candidate == expected.candidate);
        CHECK(found.shift == expected.shift);
        CHECK(found.interval.value().low == expected.interval->low);
        CHECK(found.interval.value().high == expected.interval->high);

        const Difference swapped = differenceOf(candidate, baseline);
        CHECK(swapped.p == Approx(found.p).epsilon(1e-9));
        CHECK(swapped.interval.value().low == -expected.interval->high);
    };
    SECTION("exactly") {
        check({40, 41, 43, 46, 50}, {51, 52, 54, 58, 90}, {43, 54, 11, {{4, 47}}, 2.0 / 252});
        check({1187, 1203, 1150, 1221, 1175, 1198, 1260}, {1230, 1412, 1190, 1305, 1288, 1251},
              {1198, 1269.5, 71.5, {{3, 155}}, 0.03496503496503496});
        check(scattered(20, 37, 101), scattered(25, 53, 97, 20.5),
              {48.5, 65.5, 15.5, {{-5.5, 34.5}}, 0.16160365081552475});
    }
    SECTION("exactly, with ties") {
        check({0, 0, 1, 1, 2, 2, 2, 5}, {1, 2, 3, 3, 4, 5, 5},
              {1.5, 3, 2, {{0, 3}}, 0.05998445998445998});
        check({60, 60, 60, 60, 60, 59}, {60, 58, 58, 59},
              {60, 58.5, -1, {{-2, 0}}, 0.12380952380952381});
    }
    SECTION("by the normal approximation") {
        check(scattered(30, 37, 101), scattered(30, 53, 97, 20.5),
              {48.5, 66, 16.5, {{0.5, 32.5}}, 0.04675584239277178});
        check(scattered(30, 7, 13), scattered(28, 5, 11, 3),
              {6, 8, 2, {{0, 4}}, 0.028323509275157904});
    }
}

TEST_CASE("The exact p is that of trying every split") {
    std::mt19937 random(1);
    for (int trial = 0; trial < 200; ++trial) {
        Values values(2 + trial % 9);
        std::ranges::generate(values, [&] { return static_cast<double>(random() % (2 + trial)); });
        const std::size_t split = 1 + random() % (values.size() - 1);
        const std::span<const double> all(values);
        CAPTURE(values, split);
        REQUIRE(differenceOf(all.first(split), all.subspan(split)).p ==
                Approx(pByEnumeration(values, static_cast<int>(split))));
    }
}

TEST_CASE("An interval needs 40 ways to split the runs") {
    for (const auto& [few, enough] : {std::pair(1, 39), {2, 8}, {3, 5}, {4, 4}}) {
        CAPTURE(few, enough);
        CHECK(differenceOf(rising(few, 0), rising(enough, 100)).interval.has_value());
        CHECK_FALSE(differenceOf(rising(few, 0), rising(enough - 1, 100)).interval.has_value());
    }
    CHECK(differenceOf(Values{7}, Values{9}) == Difference{7, 9, 2, std::nullopt, 1});
    // A lone run takes each of 1,001 places alike, so 25 places at either end are 2.5%.
    CHECK(differenceOf(Values{0}, rising(1000, 1)).interval == Interval{25, 976});
}

TEST_CASE("A nanosecond of rounding is no change") {
    const Difference difference = differenceOf(Values(8, 16.666666), Values(8, 16.666667));
    CHECK(difference.interval == Interval{0, 0});
    CHECK(difference.p == 1);
}

TEST_CASE("Equal groups with skewed noise are called different about 5% of the time") {
    constexpr int trials = 4000;
    for (const auto& [before, after] : {std::pair(5, 5), {10, 10}, {6, 20}, {30, 30}}) {
        std::mt19937 random(before);
        double alarms = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const Values baseline = skewed(random, before);
            const Interval interval =
                differenceOf(baseline, skewed(random, after)).interval.value();
            alarms += interval.low > 0 || interval.high < 0 ? 1 : 0;
        }
        CAPTURE(before, after);
        CHECK(alarms / trials == Approx(0.042).margin(0.018));
    }
}

TEST_CASE("The runs that would decide follow Noether's formula") {
    // 19 of the 25 pairs rise: (1.960 + 0.842)^2 / (6 * 0.26^2) = 19.4.
    const Values baseline = rising(5, 0);
    const Values candidate = rising(5, 1.5);
    CHECK(runsToDecide(baseline, candidate) == 20);
    // Among 20 comparisons 3.023 replaces 1.960.
    CHECK(runsToDecide(baseline, candidate, 0, 20) == 37);
    // 24 of them rise by less than 5.
    CHECK(runsToDecide(baseline, candidate, 5) == 7);
    CHECK_FALSE(runsToDecide(baseline, baseline));
    CHECK_FALSE(runsToDecide(baseline, candidate, 1.5));
}

TEST_CASE("Metrics that move together cost nothing in the adjusted p") {
    const std::vector<Sample> samples(20, sampleOf(rising(10, 0)));
    for (const double p : adjustedPValues(samples)) {
        CHECK(p == Approx(2.0 / 252));
    }
}

TEST_CASE("Metrics that move apart each add their chance") {
    // Another two of the 252 splits part the second sample cleanly; the third never varies.
    const std::vector<double> adjusted = adjustedPValues(
        std::vector{sampleOf(rising(10, 0)), sampleOf(scattered(10, 3, 10)), sampleOf(Values(10))});
    CHECK(adjusted[0] == Approx(4.0 / 252));
    CHECK(adjusted[1] == Approx(differenceOf(Values{0, 3, 6, 9, 2}, Values{5, 8, 1, 4, 7}).p));
    CHECK(adjusted[2] == 1);
}

TEST_CASE("Sides that are far apart stand out from any table, even in five runs") {
    std::mt19937 random(1);
    std::vector<Sample> samples{sampleOf({100, 102, 99, 101, 103, 130, 131, 128, 133, 129})};
    while (samples.size() < 30) {
        samples.push_back(sampleOf(skewed(random, 10)));
    }
    CHECK(adjustedPValues(samples)[0] == Approx(2.0 / 252));
}

TEST_CASE("Samples of separate runs are independent") {
    std::vector<Sample> samples(10);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] = sampleOf(rising(8, 0), 8 * i);
    }
    const std::vector<double> adjusted = adjustedPValues(samples);
    CHECK(adjusted[0] == Approx(1 - std::pow(1 - 2.0 / 70, 10)).margin(0.02));
    CHECK(adjusted == adjustedPValues(samples));
}
