#include "framelens/metrics/envelope.h"
#include "tests/metrics/reference.h"
#include "tests/support/catch.h"

#include <random>

using namespace framelens;
using namespace framelens::metrics;
using namespace framelens::test;
using namespace std::chrono_literals;

namespace {

/// Sessions in whole milliseconds, so that frames often land exactly on a boundary.
class RandomSessions {
public:
    explicit RandomSessions(unsigned seed) : m_random(seed) {}

    int between(int low, int high) { return std::uniform_int_distribution(low, high)(m_random); }

    std::shared_ptr<const Stream> stream(int frames) {
        const int drawShare = between(0, 2) * 5;
        const int usual = between(8, 45);
        StreamBuilder builder;
        builder.refresh(62.5);
        for (int i = 0; i < frames; ++i) {
            if (oneIn(200)) {
                builder.lost(1ms * between(1, 1500));
            }
            if (oneIn(150)) {
                builder.refresh(1000.0 / (4 * between(2, 6)));
            }
            const int longest = oneIn(100) ? 1500 : oneIn(15) ? 260 : usual;
            const int frameTime = between(usual / 2, longest);
            builder.frame(1ms * frameTime, between(0, 9) < drawShare ? 1ms * between(0, frameTime)
                                                                     : unknownDrawTime);
        }
        return builder.stream();
    }

    TimeRange rangeIn(TimeRange span) {
        const int last = static_cast<int>(span.end / 1ms);
        const int start = between(0, last - 1);
        const int end = between(start + 1, oneIn(3) ? std::min(last, start + 900) : last);
        return {1ms * start, 1ms * end};
    }

    TimelineSettings settings(TimeRange span) {
        TimelineSettings settings{.profile = oneIn(2) ? Profile::App : Profile::Game};
        for (int count = between(0, 3); count > 0; --count) {
            const Nanos start = rangeIn(span).start - 100ms;
            settings.excluded.push_back({start, start + 1ms * between(0, 1500)});
        }
        return settings;
    }

private:
    bool oneIn(int chances) { return between(1, chances) == 1; }

    std::mt19937 m_random;
};

void checkAgainst(const Expected& expected, const Measurement& actual) {
    REQUIRE(samplesOf(actual) == expected.samples);
    for (const MetricInfo& info : catalogue()) {
        CAPTURE(info.key);
        if (expected.values.contains(info.metric)) {
            REQUIRE(actual.values[info.metric] == Approx(expected.values.at(info.metric)));
            REQUIRE(actual.values.whyMissing(info.metric).empty());
        } else {
            REQUIRE_FALSE(actual.values[info.metric]);
            REQUIRE(actual.values.whyMissing(info.metric).ends_with('.'));
        }
    }
}

EnvelopeColumn worstByScanning(const Timeline& timeline, TimeRange column) {
    EnvelopeColumn worst;
    for (std::size_t i = 0; i < timeline.verdicts.size(); ++i) {
        const TimeRange frame = timeline.frameRange(i);
        const FrameVerdict verdict = timeline.verdicts[i];
        if (!frame.overlaps(column) || verdict.state == FrameState::Idle) {
            continue;
        }
        Nanos& longest =
            verdict.state == FrameState::Excluded ? worst.longestExcluded : worst.longest;
        longest = std::max(longest, frame.length());
        if (verdict.perfDogJank) {
            worst.severity = Severity::PerfDogJank;
        } else if (verdict.jank && worst.severity == Severity::Smooth) {
            worst.severity = Severity::Jank;
        }
    }
    return worst;
}

} // namespace

TEST_CASE("every metric agrees with a plain reference on random sessions") {
    const unsigned seed = GENERATE(range(0U, 120U));
    CAPTURE(seed);
    RandomSessions random(seed);
    const auto stream = random.stream(seed % 10 == 0 ? 1100 : random.between(1, 400));
    const TimelineSettings settings = random.settings(stream->span());
    const Timeline timeline = buildTimeline(stream, settings);
    for (const TimeRange range :
         {stream->span(), random.rangeIn(stream->span()), random.rangeIn(stream->span())}) {
        CAPTURE(range.start, range.end);
        checkAgainst(measurePlainly(*stream, settings, range), measure(timeline, range));
    }
}

TEST_CASE("the envelope agrees with a scan of every frame") {
    const int frames = GENERATE(1, 15, 16, 17, 256, 700, 4200);
    RandomSessions random(frames);
    const auto stream = random.stream(frames);
    const auto timeline =
        std::make_shared<const Timeline>(buildTimeline(stream, random.settings(stream->span())));
    const FrameEnvelope envelope(timeline);
    for (const int count : {1, 2, 7, 60}) {
        const TimeRange view =
            count < 7 ? TimeRange{-1s, stream->span().end + 1s} : random.rangeIn(stream->span());
        const std::vector<EnvelopeColumn> columns = envelope.columns(view, count);
        REQUIRE(std::ssize(columns) == count);
        for (int i = 0; i < count; ++i) {
            CAPTURE(frames, count, i);
            const EnvelopeColumn expected =
                worstByScanning(*timeline, {view.start + view.length() * i / count,
                                            view.start + view.length() * (i + 1) / count});
            REQUIRE(columns[i].longest == expected.longest);
            REQUIRE(columns[i].longestExcluded == expected.longestExcluded);
            REQUIRE(columns[i].severity == expected.severity);
        }
    }
}

TEST_CASE("the envelope of a log of samples is flat") {
    const FrameEnvelope envelope(
        std::make_shared<const Timeline>(StreamBuilder().readings(1s, {60, 30}).timeline()));
    CHECK(envelope.columns({0s, 2s}, 2).at(1).longest == 0s);
    CHECK(envelope.columns({0s, 2s}, 0).empty());
}
