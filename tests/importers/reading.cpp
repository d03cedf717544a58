#include "tests/importers/reading.h"

#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

#include <algorithm>

namespace framelens::test {
namespace {

bool framesAndHolesCoverTheSpan(const Stream& stream) {
    std::vector<TimeRange> pieces = stream.lost;
    for (std::size_t i = 0; i < stream.ends.size(); ++i) {
        pieces.push_back({stream.ends[i] - stream.frameTimes[i], stream.ends[i]});
    }
    std::ranges::sort(pieces);
    Nanos reached = stream.span().start;
    for (const TimeRange piece : pieces) {
        if (piece.start != reached || piece.end < piece.start) {
            return false;
        }
        reached = piece.end;
    }
    return reached == stream.span().end;
}

void checkInvariants(const Capture& capture, std::string_view format) {
    Nanos earliest = Nanos::max();
    for (const Stream& stream : capture.streams) {
        const std::size_t frames = stream.ends.size();
        REQUIRE(stream.frameTimes.size() == frames);
        CHECK((stream.drawTimes.empty() || stream.drawTimes.size() == frames));
        CHECK((stream.dropped.empty() || stream.dropped.size() == frames));
        CHECK((stream.isSampled() || framesAndHolesCoverTheSpan(stream)));
        CHECK(std::ranges::count(capture.streams, stream.name, &Stream::name) == 1);
        earliest = std::min(earliest, stream.span().start);
    }
    // A Chrome trace starts with its first event, which need not be a frame.
    CHECK((format == "chrome-trace" ? earliest >= Nanos::zero() : earliest == Nanos::zero()));
    for (const Counter& counter : capture.counters) {
        CHECK(std::ranges::is_sorted(counter.readings.times));
    }
}

template <typename Read>
Problem refusalBy(Read read) {
    try {
        read();
    } catch (const Error& error) {
        CHECK(error.problem().cause.ends_with('.'));
        CHECK_FALSE(error.problem().remedy.empty());
        return error.problem();
    }
    FAIL("The input was accepted.");
    return {};
}

} // namespace

importers::Discovery discover(const std::filesystem::path& path) {
    return importers::discover(path, [](const auto& file) { return file.extension() == ".mp4"; });
}

SessionContent readPath(const std::filesystem::path& path, std::string_view format) {
    const importers::Discovery found = discover(path);
    REQUIRE(found.sources.size() == 1);
    std::vector<SessionContent> runs = importers::read(found.sources.front(), format);
    REQUIRE(runs.size() == 1);
    SessionContent content = std::move(runs.front());
    if (content.session.capture) {
        checkInvariants(*content.session.capture, content.session.origin.format);
    }
    return content;
}

std::vector<Session> readRunsIn(std::string_view content) {
    const TempFolder folder;
    const importers::Discovery found = discover(folder.write("capture.log", content));
    std::vector<Session> sessions;
    for (SessionContent& run : importers::read(found.sources.at(0), {})) {
        checkInvariants(*run.session.capture, run.session.origin.format);
        sessions.push_back(std::move(run.session));
    }
    return sessions;
}

Session readText(std::string_view content, std::string_view format) {
    const TempFolder folder;
    return readPath(folder.write("capture.log", content), format).session;
}

Problem refusalOf(std::string_view content, std::string_view format) {
    return refusalBy([&] { readText(content, format); });
}

Problem refusalOfPath(const std::filesystem::path& path) {
    return refusalBy([&] { readPath(path); });
}

const Stream& mainStream(const Session& session) {
    return session.capture->streams.front();
}

std::vector<double> millis(const std::vector<Nanos>& times) {
    std::vector<double> values(times.size());
    std::ranges::transform(times, values.begin(), toMillis);
    return values;
}

std::vector<double> frameMillis(const Session& session) {
    return millis(mainStream(session).frameTimes);
}

Counter counterNamed(const Session& session, std::string_view name) {
    const auto found = std::ranges::find(session.capture->counters, name, &Counter::name);
    INFO(name);
    REQUIRE(found != session.capture->counters.end());
    return *found;
}

std::string fact(const Session& session, std::string_view name) {
    const auto found = std::ranges::find(session.origin.facts, name, &Fact::name);
    return found == session.origin.facts.end() ? "" : found->value;
}

std::string warnings(const Session& session) {
    std::string all;
    for (const std::string& warning : session.origin.warnings) {
        all += warning + "\n";
    }
    return all;
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

} // namespace framelens::test
