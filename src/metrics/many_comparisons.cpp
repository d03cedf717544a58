#include "framelens/metrics/many_comparisons.h"

#include "src/metrics/ranking.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <random>

namespace framelens::metrics {
namespace {

/// Near 0.05, an adjusted p from this many random deals is good to about 0.003.
constexpr std::size_t dealCount = 5000;
constexpr std::size_t absent = static_cast<std::size_t>(-1);
/// Equal scores may be summed in another order.
constexpr double rounding = 1e-9;

/// The samples that have the same runs, so that one deal serves them all.
struct Block {
    std::size_t baselineCount = 0;
    std::vector<std::size_t> runs;
    std::vector<std::size_t> placeOfRun; ///< In `runs`, by a run's number.
    std::vector<std::size_t> samples;
    /// For each place, two for each sample: its standardised rank and size.
    std::vector<std::vector<double>> weights;
};

/// Shifted and scaled so that the sum of `count` of them, drawn at random, is a z score.
std::vector<double> standardised(std::vector<double> values, std::size_t count) {
    const bool varies = std::ranges::min(values) < std::ranges::max(values);
    const double mean =
        std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    const double deviation = deviationOfSum(values, count);
    for (double& value : values) {
        value = varies ? (value - mean) / deviation : 0;
    }
    return values;
}

/// Ranks cannot tell sides that barely part from sides far apart, so by them alone five runs a
/// side would never stand out from twenty metrics. Logarithms tame the long tail of timings.
std::vector<double> sizesOf(const Ranking& ranking) {
    std::vector<double> sizes = ranking.levels;
    if (std::ranges::min(sizes) > 0) {
        std::ranges::transform(sizes, sizes.begin(), [](double size) { return std::log(size); });
    }
    return sizes;
}

std::vector<Block> blocksOf(std::span<const Sample> samples, std::size_t runCount) {
    std::vector<Block> blocks;
    std::map<std::pair<std::size_t, std::vector<std::size_t>>, std::size_t> known;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample& sample = samples[index];
        const std::size_t size = sample.runs.size();
        const auto [entry, isNew] =
            known.try_emplace({sample.baselineCount, sample.runs}, blocks.size());
        if (isNew) {
            blocks.push_back({.baselineCount = sample.baselineCount,
                              .runs = sample.runs,
                              .placeOfRun = std::vector(runCount, absent),
                              .weights = std::vector<std::vector<double>>(size)});
        }
        Block& block = blocks[entry->second];
        block.samples.push_back(index);
        const Ranking ranking(sample.values);
        const std::vector<double> byRank = standardised(ranking.ranks, sample.baselineCount);
        const std::vector<double> bySize = standardised(sizesOf(ranking), sample.baselineCount);
        for (std::size_t place = 0; place < size; ++place) {
            block.weights[place].push_back(byRank[place]);
            block.weights[place].push_back(bySize[place]);
            block.placeOfRun[sample.runs[place]] = place;
        }
    }
    return blocks;
}

/// Counts the deals of runs to sides that are as striking as the real one.
class Tally {
public:
    Tally(std::span<const Block> blocks, std::size_t sampleCount)
        : m_blocks(blocks),
          m_scores(sampleCount),
          m_weakestFirst(sampleCount),
          m_hits(sampleCount) {
        for (const Block& block : blocks) {
            score(block, block.runs);
        }
        m_observed = m_scores;
        std::iota(m_weakestFirst.begin(), m_weakestFirst.end(), std::size_t{0});
        std::ranges::sort(m_weakestFirst, {}, [&](std::size_t i) { return m_observed[i]; });
    }

    /// In each sample, the runs that come first in `order` play the baseline.
    void deal(std::span<const std::size_t> order) {
        for (const Block& block : m_blocks) {
            score(block, order);
        }
        double highest = 0;
        for (const std::size_t sample : m_weakestFirst) {
            highest = std::max(highest, m_scores[sample]);
            m_hits[sample] += highest >= m_observed[sample] - rounding ? 1 : 0;
        }
        ++m_deals;
    }

    /// The real deal is one of the possible ones, and a random draw may have missed it.
    void countRealDeal() {
        for (double& hits : m_hits) {
            ++hits;
        }
        ++m_deals;
    }

    std::vector<double> shares() const {
        std::vector<double> shares(m_hits.size());
        double floor = 0;
        for (std::size_t place = m_weakestFirst.size(); place-- > 0;) {
            const std::size_t sample = m_weakestFirst[place];
            floor = std::max(floor, m_hits[sample] / m_deals);
            shares[sample] = floor;
        }
        return shares;
    }

private:
    void score(const Block& block, std::span<const std::size_t> order) {
        m_sums.assign(2 * block.samples.size(), 0);
        auto run = order.begin();
        for (std::size_t taken = 0; taken < block.baselineCount; ++run) {
            if (const std::size_t place = block.placeOfRun[*run]; place != absent) {
                std::ranges::transform(m_sums, block.weights[place], m_sums.begin(), std::plus{});
                ++taken;
            }
        }
        for (std::size_t i = 0; i < block.samples.size(); ++i) {
            m_scores[block.samples[i]] =
                std::max(std::abs(m_sums[2 * i]), std::abs(m_sums[2 * i + 1]));
        }
    }

    std::span<const Block> m_blocks;
    std::vector<double> m_sums;
    std::vector<double> m_scores;
    std::vector<double> m_observed;
    std::vector<std::size_t> m_weakestFirst;
    std::vector<double> m_hits;
    double m_deals = 0;
};

bool hasFewDeals(const Block& block) {
    double deals = 1;
    for (std::size_t taken = 0; taken < block.baselineCount; ++taken) {
        deals *= static_cast<double>(block.runs.size() - taken) / static_cast<double>(taken + 1);
    }
    return deals <= dealCount;
}

void dealEveryWay(const Block& block, Tally& tally) {
    std::vector<char> chosen(block.runs.size());
    std::fill_n(chosen.begin(), block.baselineCount, 1);
    std::vector<std::size_t> baseline;
    for (bool more = true; more; more = std::ranges::prev_permutation(chosen).found) {
        baseline.clear();
        for (std::size_t place = 0; place < chosen.size(); ++place) {
            if (chosen[place] != 0) {
                baseline.push_back(block.runs[place]);
            }
        }
        tally.deal(baseline);
    }
}

void dealAtRandom(std::size_t runCount, Tally& tally, const Task& task) {
    std::vector<std::size_t> order(runCount);
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::mt19937_64 random(runCount); // The same runs must get the same verdict every time.
    tally.countRealDeal();
    for (std::size_t deal = 1; deal < dealCount; ++deal) {
        task.checkpoint();
        std::ranges::shuffle(order, random);
        tally.deal(order);
    }
}

} // namespace

std::vector<double> adjustedPValues(std::span<const Sample> samples, const Task& task) {
    if (samples.empty()) {
        return {};
    }
    std::size_t runCount = 0;
    for (const Sample& sample : samples) {
        runCount = std::max(runCount, std::ranges::max(sample.runs) + 1);
    }
    const std::vector<Block> blocks = blocksOf(samples, runCount);
    Tally tally(blocks, samples.size());
    if (blocks.size() == 1 && hasFewDeals(blocks.front())) {
        dealEveryWay(blocks.front(), tally);
    } else {
        dealAtRandom(runCount, tally, task);
    }
    return tally.shares();
}

} // namespace framelens::metrics
