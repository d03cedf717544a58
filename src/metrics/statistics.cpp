#include "framelens/metrics/statistics.h"

#include "src/metrics/median.h"
#include "src/metrics/ranking.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/special_functions/binomial.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

// U is the number of pairs of runs in which one group's is the larger; a tie counts a half.
namespace framelens::metrics {
namespace {

constexpr double alpha = 0.05;
constexpr double power = 0.8;
constexpr int mostSensibleRuns = 200;
constexpr std::size_t largestExactGroup = 20; ///< The smaller of the two, without ties.
constexpr std::size_t mostExactTiedPairs = 400;

/// The sizes of two groups. The distribution of U does not depend on which is which.
struct Sizes {
    Sizes(std::size_t a, std::size_t b) : small(std::min(a, b)), large(std::max(a, b)) {}

    std::size_t pairs() const { return small * large; }

    std::size_t small;
    std::size_t large;
};

double choose(std::size_t from, std::size_t count) {
    return boost::math::binomial_coefficient<double>(static_cast<unsigned>(from),
                                                     static_cast<unsigned>(count));
}

double normalQuantile(double share) {
    return boost::math::quantile(boost::math::normal(), share);
}

/// P(U <= u) for u up to half of the pairs, without ties. The numbers of orders that give each U
/// are the coefficients of a Gaussian binomial.
std::vector<double> untiedLowerTail(Sizes sizes) {
    std::vector<double> ways(sizes.pairs() / 2 + 1);
    ways.at(0) = 1 / choose(sizes.small + sizes.large, sizes.small);
    for (std::size_t factor = 1; factor <= sizes.small; ++factor) {
        const std::size_t degree = sizes.large + factor;
        for (std::size_t u = ways.size(); u-- > degree;) {
            ways[u] -= ways[u - degree];
        }
        for (std::size_t u = factor; u < ways.size(); ++u) {
            ways[u] += ways[u - factor];
        }
    }
    std::partial_sum(ways.begin(), ways.end(), ways.begin());
    return ways;
}

/// The smaller of P(U <= u) and P(U >= u) for the smaller group, over every way to deal out the
/// tied values. U is doubled to keep it whole.
double tiedTail(Sizes sizes, std::span<const std::size_t> ties, std::size_t doubledU) {
    // ways[held][d]: the deals so far that give the group `held` runs and a doubled U of d.
    std::vector<std::vector<double>> ways(sizes.small + 1, std::vector<double>(doubledU + 1));
    ways.at(0).at(0) = 1;
    std::size_t dealt = 0;
    for (const std::size_t tied : ties) {
        for (std::size_t held = std::min(dealt, sizes.small) + 1; held-- > 0;) {
            for (std::size_t taken = 1; taken <= std::min(tied, sizes.small - held); ++taken) {
                const std::size_t gain = taken * (2 * (dealt - held) + tied - taken);
                const double choices = choose(tied, taken);
                for (std::size_t d = gain; d <= doubledU; ++d) {
                    ways[held + taken][d] += choices * ways[held][d - gain];
                }
            }
        }
        dealt += tied;
    }
    const std::vector<double>& complete = ways[sizes.small];
    const double all = choose(dealt, sizes.small);
    const double below = std::accumulate(complete.begin(), complete.end() - 1, 0.0);
    return std::min(below + complete[doubledU], all - below) / all;
}

double oneSidedP(const Ranking& ranking, std::size_t baselineCount) {
    const Sizes sizes(baselineCount, ranking.ranks.size() - baselineCount);
    const std::span<const double> ranks(ranking.ranks);
    const auto group =
        baselineCount == sizes.small ? ranks.first(sizes.small) : ranks.last(sizes.small);
    const auto pairs = static_cast<double>(sizes.pairs());
    const double u = std::accumulate(group.begin(), group.end(), 0.0) -
                     static_cast<double>(sizes.small * (sizes.small + 1)) / 2;
    const double lowerU = std::min(u, pairs - u);

    if (ranking.ties.size() == 1) {
        return 1;
    }
    if (ranking.ties.size() == ranks.size() && sizes.small <= largestExactGroup) {
        return untiedLowerTail(sizes).at(static_cast<std::size_t>(lowerU));
    }
    if (sizes.pairs() <= mostExactTiedPairs) {
        std::vector<std::size_t> ties = ranking.ties;
        if (lowerU < u) {
            std::ranges::reverse(ties);
        }
        return tiedTail(sizes, ties, static_cast<std::size_t>(2 * lowerU));
    }
    return boost::math::cdf(boost::math::normal(pairs / 2, deviationOfSum(ranks, sizes.small)),
                            lowerU + 0.5);
}

/// The interval runs from the k-th smallest pairwise difference to the k-th largest; 0 if even
/// the extremes cover less than 95%. Ties only make it cover more.
std::size_t intervalDepth(Sizes sizes) {
    if (sizes.small <= largestExactGroup) {
        constexpr double rounding = 1e-12; // 1 run against 39 covers exactly 95%.
        const std::vector<double> tail = untiedLowerTail(sizes);
        return static_cast<std::size_t>(std::ranges::upper_bound(tail, alpha / 2 + rounding) -
                                        tail.begin());
    }
    const auto pairs = static_cast<double>(sizes.pairs());
    const double deviation =
        std::sqrt(pairs * static_cast<double>(sizes.small + sizes.large + 1) / 12);
    return static_cast<std::size_t>(std::lround(pairs / 2 + normalQuantile(alpha / 2) * deviation));
}

Ranking rankTogether(std::span<const double> baseline, std::span<const double> candidate) {
    std::vector<double> values(baseline.begin(), baseline.end());
    values.insert(values.end(), candidate.begin(), candidate.end());
    return Ranking(values);
}

std::vector<double> pairwiseDifferences(const Ranking& ranking, std::size_t baselineCount) {
    const std::span<const double> levels(ranking.levels);
    std::vector<double> differences;
    differences.reserve(baselineCount * (levels.size() - baselineCount));
    for (const double before : levels.first(baselineCount)) {
        for (const double after : levels.subspan(baselineCount)) {
            differences.push_back(after - before);
        }
    }
    return differences;
}

double nthSmallest(std::vector<double>& values, std::size_t index) {
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(index);
    std::ranges::nth_element(values, nth);
    return *nth;
}

} // namespace

double median(std::span<const double> values) {
    std::vector<double> copy(values.begin(), values.end());
    return medianOf(copy);
}

Difference differenceOf(std::span<const double> baseline, std::span<const double> candidate) {
    const Ranking ranking = rankTogether(baseline, candidate);
    std::vector<double> differences = pairwiseDifferences(ranking, baseline.size());
    Difference difference{.baseline = median(baseline),
                          .candidate = median(candidate),
                          .shift = medianOf(differences),
                          .p = std::min(1.0, 2 * oneSidedP(ranking, baseline.size()))};
    if (const std::size_t depth = intervalDepth({baseline.size(), candidate.size()}); depth > 0) {
        difference.interval = {nthSmallest(differences, depth - 1),
                               nthSmallest(differences, differences.size() - depth)};
    }
    return difference;
}

std::optional<int> runsToDecide(std::span<const double> baseline, std::span<const double> candidate,
                                double limit, int comparisons) {
    const Sizes sizes(baseline.size(), candidate.size());
    if (sizes.small == 0) {
        return std::nullopt;
    }
    const std::vector<double> differences =
        pairwiseDifferences(rankTogether(baseline, candidate), baseline.size());
    const auto above = std::ranges::count_if(differences, [&](double d) { return d > limit; });
    const auto below = std::ranges::count_if(differences, [&](double d) { return d < limit; });
    const double lead =
        static_cast<double>(std::max(above, below)) / static_cast<double>(sizes.pairs()) - 0.5;
    if (lead <= 0) {
        return std::nullopt;
    }
    // Noether's sample size for the Mann-Whitney test.
    const double z = normalQuantile(1 - alpha / 2 / comparisons) + normalQuantile(power);
    const double runs = std::ceil(z * z / (6 * lead * lead));
    if (runs > std::max<double>(mostSensibleRuns, 2 * static_cast<double>(sizes.small))) {
        return std::nullopt;
    }
    return std::max(static_cast<int>(runs), static_cast<int>(sizes.small) + 1);
}

} // namespace framelens::metrics
