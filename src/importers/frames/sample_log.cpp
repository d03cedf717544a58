#include "src/importers/frames/sample_log.h"

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr LineFault leadingSample{"Left out", "sample", "with no frame rate at the start"};
constexpr LineFault innerSample{"Marked", "sample", "with no frame rate as lost time"};
constexpr LineFault trailingSample{"Marked", "sample",
                                   "with no frame rate at the end as lost time"};
constexpr LineFault hole{"Marked", "hole", "in the log as lost time"};

Nanos usualInterval(std::span<const RateSample> samples) {
    std::vector<Nanos> steps;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (const Nanos step = samples[i].interval.end - samples[i - 1].interval.end; step > 0ns) {
            steps.push_back(std::min<Nanos>(step, longestGap));
        }
    }
    return steps.empty() ? 1s : medianOf(std::move(steps));
}

} // namespace

std::optional<double> plausibleRate(std::optional<double> fps) {
    return fps && *fps >= 0 && *fps < 1e6 ? fps : std::nullopt;
}

void setIntervalStarts(std::span<RateSample> samples) {
    const Nanos usual = usualInterval(samples);
    std::optional<Nanos> last;
    for (RateSample& sample : samples) {
        const Nanos end = sample.interval.end;
        const bool follows = last && end - *last <= usual + std::max<Nanos>(usual, 1s);
        sample.interval.start = follows ? *last : end - usual;
        last = end;
    }
}

std::optional<Stream> sampledStream(std::span<const RateSample> samples, Faults& faults) {
    const auto hasRate = [](const RateSample& sample) { return sample.fps.has_value(); };
    auto ratesLeft = std::ranges::count_if(samples, hasRate);
    if (ratesLeft == 0) {
        return std::nullopt;
    }
    StreamBuilder builder("Samples", faults);
    for (const RateSample& sample : samples) {
        const std::optional<Nanos> now = builder.now();
        if (sample.fps) {
            if (now && sample.interval.start > *now) {
                faults.count(hole, sample.line);
            }
            builder.skipTo(sample.interval.start, sample.line);
            builder.addReading(sample.interval.end, *sample.fps, sample.line);
            --ratesLeft;
        } else if (now) {
            faults.count(ratesLeft > 0 ? innerSample : trailingSample, sample.line);
            builder.skipTo(sample.interval.end, sample.line);
        } else {
            faults.count(leadingSample, sample.line);
        }
    }
    return builder.finish();
}

} // namespace framelens::importers
