#include "src/app/activity/inputs.h"

#include "framelens/metrics/resources.h"

#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace framelens::app {
namespace {

using namespace std::chrono_literals;
using metrics::CounterKind;
using metrics::CounterTraits;

/// A counter also counts the headers of acknowledgements and keep-alives.
constexpr double smallestGain = 256;

const Series& noSeries() {
    static const Series none;
    return none;
}

std::span<const Counter> countersOf(const Session& session) {
    if (session.activity && !session.activity->counters.empty()) {
        return session.activity->counters;
    }
    return session.capture ? session.capture->counters : std::span<const Counter>();
}

/// The first counter with the highest merit above 0; else null.
const Counter* bestCounter(const Session& session, int (*merit)(const CounterTraits&)) {
    const Counter* best = nullptr;
    int highest = 0;
    for (const Counter& counter : countersOf(session)) {
        if (const int own = merit(metrics::traitsOf(counter));
            own > highest && !counter.readings.times.empty()) {
            best = &counter;
            highest = own;
        }
    }
    return best;
}

bool mentions(const CounterTraits& traits, std::string_view word) {
    return ("_" + traits.key).find("_" + std::string(word)) != std::string::npos;
}

int meritAsCpu(const CounterTraits& traits) {
    if (traits.kind != CounterKind::Cpu || traits.ofOneCore) {
        return 0;
    }
    if (traits.key == "cpu_pct") {
        return 3;
    }
    return mentions(traits, "app") ? 2 : 1;
}

/// 0 unless the unit is an amount of data, or that a second.
double bytesIn(std::string_view unit) {
    static const std::map<std::string_view, double> sizes{
        {"B", 1},      {"KB", 1e3},        {"MB", 1e6},   {"GB", 1e9},
        {"KiB", 1024}, {"MiB", 1'048'576}, {"kbps", 125}, {"Mbps", 125'000}};
    const auto found = sizes.find(unit.substr(0, unit.find('/')));
    return found == sizes.end() ? 0 : found->second;
}

double bytesPerUnit(const CounterTraits& traits) {
    return traits.unit.empty() && mentions(traits, "bytes") ? 1 : bytesIn(traits.unit);
}

int meritAsReceived(const CounterTraits& traits) {
    const bool isReceived =
        std::ranges::any_of(std::array{"rx", "recv", "received", "download"},
                            [&](const char* word) { return mentions(traits, word); });
    if (traits.kind != CounterKind::Network || !isReceived || bytesPerUnit(traits) == 0) {
        return 0;
    }
    if (traits.traffic == metrics::Traffic::Device) {
        return 1;
    }
    return traits.traffic == metrics::Traffic::App ? 3 : 2;
}

/// A reading that is no running total is of the interval that ends with it.
std::vector<Download> intervalsWithData(const Counter& counter) {
    const metrics::Resource resource(std::make_shared<const Counter>(counter));
    const CounterTraits& traits = resource.traits();
    const bool isRate = traits.cumulative || traits.unit.ends_with('s');
    const Series& levels = resource.levels();
    std::vector<Download> downloads;
    for (std::size_t i = 1; i < levels.times.size(); ++i) {
        const TimeRange range{levels.times[i - 1], levels.times[i]};
        const double bytes = levels.values[traits.cumulative ? i - 1 : i] * bytesPerUnit(traits) *
                             (isRate ? toSeconds(range.length()) : 1);
        if (bytes > smallestGain - 0.5 && bytes < 1e18) {
            downloads.push_back({range, std::llround(bytes)});
        }
    }
    return downloads;
}

} // namespace

const Series& layoutNodesOf(const Session& session) {
    return session.activity ? session.activity->layoutNodes : noSeries();
}

const Series& cpuLoadOf(const Session& session) {
    const Counter* counter = bestCounter(session, meritAsCpu);
    return counter != nullptr ? counter->readings : noSeries();
}

std::optional<Arrivals> arrivalsOf(const Session& session) {
    if (session.activity && !session.activity->trafficFormat.empty()) {
        return Arrivals{session.activity->downloads, session.activity->trafficResolution};
    }
    if (const Counter* counter = bestCounter(session, meritAsReceived)) {
        return Arrivals{intervalsWithData(*counter), std::nullopt};
    }
    return std::nullopt;
}

Series ratesOf(const Arrivals& arrivals) {
    // A download that arrives in an instant would have no rate, so each is spread over whole steps.
    using Steps = std::chrono::duration<std::int64_t, std::ratio<1, 20>>;
    struct Change {
        double rate = 0;
        int downloads = 0;
    };
    std::map<Nanos, Change> changes{{0ns, {}}};
    for (auto [range, bytes] : arrivals.downloads) {
        if (arrivals.resolution || range.empty()) {
            const Steps end = std::chrono::ceil<Steps>(range.end);
            range = {std::min(std::chrono::floor<Steps>(range.start), end - Steps{1}), end};
        }
        const double rate = static_cast<double>(bytes) / toSeconds(range.length());
        changes[range.start].rate += rate;
        ++changes[range.start].downloads;
        changes[range.end].rate -= rate;
        --changes[range.end].downloads;
    }
    Series rates;
    Change now;
    for (const auto& [time, change] : changes) {
        now.downloads += change.downloads;
        now.rate = now.downloads == 0 ? 0 : std::max(0.0, now.rate + change.rate);
        rates.times.push_back(time);
        rates.values.push_back(now.rate);
    }
    return rates;
}

} // namespace framelens::app
