#include "framelens/app/import.h"
#include "framelens/app/record.h"
#include "framelens/app/review.h"
#include "tests/support/catch.h"
#include "tests/support/stand_in_phone.h"

#include <algorithm>
#include <functional>
#include <future>

// The frames that a recording's folder gives back, against those that the stand-in showed. A slow
// machine may leave more holes, so no test counts on there being none.

using namespace framelens;
using namespace std::chrono_literals;
using metrics::Metric;
using test::StandInPhone;
using test::TrueFrame;
using Phase = app::LiveView::Phase;

namespace {

/// A recorder at work on a stand-in phone.
class Take {
public:
    explicit Take(const std::string& settings,
                  app::RecordOptions options = {.pictures = app::RecordedPictures::None})
        : m_phone(settings), m_before(m_phone.now()), m_recorder(intoFolder(std::move(options))) {
        m_run = std::async(std::launch::async, [this] { return m_recorder.run(); });
    }
    ~Take() { m_recorder.stop(); }

    const StandInPhone& phone() const { return m_phone; }
    std::filesystem::path folder() const { return m_temp / "take"; }

    template <typename Condition>
    void await(Condition holds) {
        for (int tries = 0; !holds(m_recorder.view()); ++tries) {
            if (m_run.wait_for(20ms) == std::future_status::ready) {
                m_run.get();
                FAIL("The recording ended by itself.");
            }
            if (tries == 3000) {
                FAIL("The recording did not get there.");
            }
        }
    }

    /// Returns once a frame that is still to be shown has been recorded.
    void catchUp() {
        const Nanos atLatest = m_phone.now() - m_before; // Session time began after m_before.
        await([&](const app::LiveView& view) {
            return !view.recent.ends.empty() && view.recent.ends.back() > atLatest;
        });
    }

    void play(std::string_view event) {
        m_phone.play(event);
        catchUp();
    }

    void unplug(std::string_view how) {
        m_phone.play(how);
        await([](const app::LiveView& view) { return view.phase == Phase::Disconnected; });
    }

    Session finish() {
        m_recorder.stop();
        return app::readSession(m_run.get().folder).session;
    }

private:
    app::RecordOptions intoFolder(app::RecordOptions options) const {
        options.target = {.package = StandInPhone::package, .folder = folder()};
        return options;
    }

    test::TempFolder m_temp;
    StandInPhone m_phone;
    Nanos m_before;
    app::Recorder m_recorder;
    std::future<app::Recorded> m_run;
};

/// A recovered stream laid over the truth. Making one checks that each of its frames runs from
/// one true frame to the next, and that frames and holes leave no moment out.
class Comparison {
public:
    Comparison(const Session& session, const StandInPhone& phone,
               Nanos TrueFrame::* clock = &TrueFrame::presented, Nanos tolerance = 0ns)
        : m_stream(session.capture->streams.front()),
          m_origin(session.capture->clockOrigin.value()),
          m_truth(phone.trueFrames()),
          m_clock(clock),
          m_tolerance(tolerance) {
        REQUIRE(session.capture->streams.size() == 1);
        REQUIRE(!m_stream.ends.empty());
        Nanos covered{};
        for (std::size_t index = 0; index < m_stream.ends.size(); ++index) {
            const Nanos end = m_stream.ends[index];
            CAPTURE(index, end, m_stream.frameTimes[index]);
            const auto shown = trueFrameAt(end);
            const auto before = trueFrameAt(end - m_stream.frameTimes[index]);
            REQUIRE(shown - before == 1);
            REQUIRE(shown->surface == before->surface);
            covered += m_stream.frameTimes[index];
        }
        for (const TimeRange& hole : m_stream.lost) {
            covered += hole.length();
        }
        REQUIRE(covered == m_stream.span().length());
    }

    /// A hole needs a reason: a new surface, a frame without a time, or a dump that had
    /// overflowed, in which case all the frames of a full one follow it.
    void requireNoNeedlessHole(std::ptrdiff_t fullDump) const {
        const std::vector<Nanos>& ends = m_stream.ends;
        const std::vector<TimeRange>& lost = m_stream.lost;
        for (auto hole = lost.begin(); hole != lost.end() && hole->end < ends.back(); ++hole) {
            const auto first = trueFrameAt(hole->start);
            const auto last = trueFrameAt(hole->end);
            const auto next = trueFrameAt(hole + 1 == lost.end() ? ends.back() : hole[1].start);
            const bool lacksTime = !std::all_of(first, last, std::mem_fn(&TrueFrame::hasFence));
            const bool isCutShort = next + 1 != m_truth.end() && !next[1].hasFence;
            CAPTURE(hole->start, hole->end, last - first, next - last);
            REQUIRE((first->surface != last->surface || lacksTime || isCutShort ||
                     next - last >= fullDump - 2));
        }
    }

    bool isLost(Nanos phoneTime) const {
        return std::ranges::any_of(
            m_stream.lost, [&](TimeRange hole) { return hole.contains(phoneTime - m_origin); });
    }

    int lastSurface() const { return trueFrameAt(m_stream.ends.back())->surface; }

private:
    std::vector<TrueFrame>::const_iterator trueFrameAt(Nanos sessionTime) const {
        const Nanos time = m_origin + sessionTime;
        const auto frame = std::ranges::lower_bound(m_truth, time - m_tolerance, {}, m_clock);
        REQUIRE(frame != m_truth.end());
        REQUIRE((*frame).*m_clock <= time + m_tolerance);
        return frame;
    }

    Stream m_stream;
    Nanos m_origin;
    std::vector<TrueFrame> m_truth;
    Nanos TrueFrame::* m_clock;
    Nanos m_tolerance;
};

constexpr std::ptrdiff_t ringRows = 127;
constexpr std::ptrdiff_t windowRows = 64;
constexpr std::ptrdiff_t framestatsRows = 120;

/// For a phone that missed no vsync.
void checkNoJank(const Session& session, double hz) {
    const metrics::Measurement whole = app::review(session).whole;
    CHECK(whole.values[Metric::Janks] == 0.0);
    CHECK(whole.values[Metric::FrameMax].value() == Approx(1000 / hz).margin(0.021));
    CHECK(whole.capturedShare < 1);
}

bool isByDisplay(const Session& session) {
    return std::ranges::any_of(session.origin.facts, [](const Fact& fact) {
        return fact.value.find("steps of DisplayPresentTime") != std::string::npos;
    });
}

void checkGameAt165Hz(int android) {
    Take take(R"({"refreshHz": 165, "activity": "com.example.game.Tom's \"A B\" $HOME$1 {x}",
                  "crlf": true, "android": )" +
              std::to_string(android) + "}");
    take.catchUp();
    const Nanos before = take.phone().now();
    take.play("skip 60");
    take.play("recreate-layer");
    const Session session = take.finish();

    const Comparison comparison(session, take.phone());
    comparison.requireNoNeedlessHole(android < 16 ? ringRows : windowRows);
    CHECK(comparison.isLost(before + 59s));
    CHECK(comparison.lastSurface() == 1);
    CHECK_THAT(session.capture->streams.front().name, containsText("SurfaceView"));
    for (const std::string& command : take.phone().commands()) {
        REQUIRE_THAT(command, !containsText("clear") && !containsText("reset"));
    }
}

} // namespace

TEST_CASE("truth: a game at 165 Hz on Android 8, overrun and recreated under the same name") {
    checkGameAt165Hz(8);
}

TEST_CASE("truth: a game at 165 Hz on Android 12, among containers") {
    checkGameAt165Hz(12);
}

TEST_CASE("truth: a game at 165 Hz on Android 15, with wrapped names and new ids") {
    checkGameAt165Hz(15);
}

TEST_CASE("truth: a game at 165 Hz on Android 16, in the 64-frame window") {
    checkGameAt165Hz(16);
}

TEST_CASE("truth: an overrun and a restart are lost time, not jank") {
    Take take(R"({"android": 14, "refreshHz": 120, "dropEvery": 0, "historySeconds": 0})");
    take.catchUp();
    take.play("skip 3");
    take.play("restart-app");
    const Session session = take.finish();
    const Comparison comparison(session, take.phone());
    comparison.requireNoNeedlessHole(ringRows);
    CHECK(comparison.lastSurface() == 1);
    checkNoJank(session, 120);
}

TEST_CASE("truth: a frame with an invalid fence is lost time, not jank") {
    Take take(R"({"dropEvery": 0, "invalidFenceEvery": 7})");
    take.catchUp();
    take.catchUp();
    const Session session = take.finish();
    Comparison(session, take.phone()).requireNoNeedlessHole(ringRows);
    checkNoJank(session, 60);
}

TEST_CASE("truth: a freeze stays one long frame, and a change of refresh rate is followed") {
    Take take(R"({"dropEvery": 0, "refreshHz": 30})");
    take.catchUp();
    take.phone().play("still");
    take.phone().play("skip 5");
    take.phone().awaitCommands("--latency", 8); // The same dump again and again.
    const Nanos frozen = take.phone().now();
    take.play("draw");
    take.play("refresh 90");
    const Session session = take.finish();

    const Comparison comparison(session, take.phone());
    comparison.requireNoNeedlessHole(ringRows);
    const Stream& stream = session.capture->streams.front();
    CHECK((std::ranges::max(stream.frameTimes) > 5s) != comparison.isLost(frozen));
    CHECK(stream.refresh.front().period == 33'333'333ns);
    CHECK(stream.refresh.back().period == 11'111'111ns);
}

TEST_CASE("truth: rows that age out of the window are never joined to later ones") {
    Take take(R"({"android": 16, "busyDisplay": true, "refreshHz": 120, "dropEvery": 0})");
    take.catchUp();
    take.phone().play("unplug");
    take.phone().play("skip 2");
    take.phone().play("still");
    take.phone().play("skip 2");
    take.phone().play("replug");
    take.phone().awaitCommands("--latency", 4); // Only the period.
    take.play("draw");
    const Session session = take.finish();
    const Comparison comparison(session, take.phone());
    checkNoJank(session, 120);
}

TEST_CASE("truth: framestats takes over where SurfaceFlinger prints only the period") {
    const int android = GENERATE(9, 14, 16);
    CAPTURE(android);
    Take take(
        R"({"draws": "views", "latency": "period-only", "refreshHz": 120, "dropEvery": 8, "android": )" +
        std::to_string(android) + "}");
    take.catchUp();
    const Nanos before = take.phone().now();
    take.play("skip 60");
    const Session session = take.finish();

    // The last four present times before a hole are estimated, to within the display's jitter.
    const auto comparison = isByDisplay(session)
                                ? Comparison(session, take.phone(), &TrueFrame::presented, 20us)
                                : Comparison(session, take.phone(), &TrueFrame::completed);
    comparison.requireNoNeedlessHole(framestatsRows);
    CHECK(comparison.isLost(before + 58s));
    CHECK(isByDisplay(session) == (android >= 12));
    CHECK(session.capture->defaultProfile == Profile::App);
}

TEST_CASE("an ordinary app is recorded with draw times, so that its freeze is no idle time") {
    Take take(R"({"draws": "views", "dropEvery": 0})");
    take.catchUp();
    take.catchUp();
    const Session session = take.finish();
    CHECK(!session.capture->streams.front().drawTimes.empty());
    CHECK(session.capture->defaultProfile == Profile::App);
    for (const std::string& warning : session.origin.warnings) {
        CHECK_THAT(warning, !containsText("SurfaceFlinger gave no frames"));
    }
}

TEST_CASE("an app that stops is named in the session's warnings") {
    Take take("{}");
    take.await([](const app::LiveView& view) { return view.frames > 0 && !view.counters.empty(); });
    take.phone().play("kill-app");
    const auto namesIt = [](const std::vector<std::string>& warnings) {
        return std::ranges::any_of(warnings, [](const std::string& warning) {
            return warning.find("The app stopped between") != warning.npos;
        });
    };
    take.await([&](const app::LiveView& view) { return namesIt(view.warnings); });
    CHECK(namesIt(take.finish().origin.warnings));
}

TEST_CASE("truth: a video's frames are recorded, not those of the controls above it") {
    Take take(R"({"draws": "both", "android": 11})");
    take.catchUp();
    take.catchUp();
    Comparison(take.finish(), take.phone()).requireNoNeedlessHole(ringRows);
}

TEST_CASE("truth: a recording goes on when the phone is plugged in again") {
    Take take(R"({"dropEvery": 0, "crlf": true, "daemonChatter": true})");
    take.catchUp();
    take.unplug("unplug-mid-line");
    const Nanos unplugged = take.phone().now();
    take.phone().play("skip 10");
    take.play("replug");
    const Session session = take.finish();
    const Comparison comparison(session, take.phone());
    comparison.requireNoNeedlessHole(ringRows);
    CHECK(comparison.isLost(unplugged + 5s));
    checkNoJank(session, 60);
}

TEST_CASE("truth: a recording that was unplugged halfway opens whole") {
    Take take(R"({"screencapWarning": true, "denied": ["gpubusy"]})",
              {.pictures = app::RecordedPictures::Screenshots});
    std::size_t seenLive = 0;
    take.await([&](const app::LiveView& view) {
        seenLive = view.frames;
        return view.frames >= 60 && !view.screenshot.empty() && !view.counters.empty();
    });
    take.unplug("unplug-mid-line");
    take.finish();

    const test::TempFolder home;
    store::Library library(home / "library.db");
    const app::ImportReport report = app::importPaths(library, std::vector{take.folder()});
    CHECK(report.refused.empty());
    REQUIRE(report.sessions.size() == 1);
    const Session session = library.load(report.sessions.front().id);
    Comparison(session, take.phone()).requireNoNeedlessHole(ringRows);
    CHECK(session.capture->streams.front().ends.size() >= seenLive);
    CHECK(session.annotations.labels.version == "1.4.2");
    CHECK(!session.capture->counters.empty());
    REQUIRE(!session.screenshotTimes.empty());
    CHECK(session.screenshotTimes.front() < 30min); // The phone has slept for an hour.
    CHECK(library.screenshot(session.id, 0).size() > 100);
}
