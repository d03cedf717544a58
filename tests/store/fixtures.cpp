#include "tests/store/fixtures.h"

#include "framelens/core/files.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <random>

namespace framelens::test {
namespace {

using namespace std::chrono_literals;

Nanos upTo(Nanos most, std::mt19937& random) {
    return Nanos{std::uniform_int_distribution<std::int64_t>(0, most.count())(random)};
}

Stream randomStream(std::string name, int frames, std::mt19937& random) {
    Stream stream{.name = std::move(name), .refresh = {{0s, 16'666'667ns}, {1s, 8'333'333ns}}};
    const bool detailed = random() % 2 == 0;
    Nanos now = upTo(1s, random);
    for (int i = 0; i < frames; ++i) {
        if (random() % 100 == 0) {
            stream.lost.push_back({now, now + 1ms + upTo(2s, random)});
            now = stream.lost.back().end;
        }
        now += stream.frameTimes.emplace_back(upTo(40ms, random));
        stream.ends.push_back(now);
        if (detailed) {
            stream.drawTimes.push_back(i % 9 == 0 ? unknownDrawTime : upTo(20ms, random));
            stream.dropped.push_back(random() % 8 == 0 ? 1 : 0);
        }
    }
    return stream;
}

Series randomSeries(std::mt19937& random) {
    Series series;
    for (int i = 1; i <= 30; ++i) {
        series.times.emplace_back(i * 100ms);
        series.values.push_back(std::uniform_real_distribution(0.0, 100.0)(random));
    }
    return series;
}

} // namespace

store::NewSession randomSession(unsigned seed, int frames) {
    std::mt19937 random(seed);
    Capture capture{.defaultProfile = seed % 2 == 0 ? Profile::App : Profile::Game};
    capture.streams = {
        randomStream("game", frames, random),
        randomStream("overlay", 3, random),
        {.name = "sampled", .fpsReadings = randomSeries(random), .samplingStart = -5ms}};
    capture.counters = {{"cpu", "%", randomSeries(random)}, {"empty", "", {}}};
    if (seed % 3 == 0) {
        capture.clockOrigin = upTo(1000h, random);
    }
    Session session;
    session.origin = {"/captures/caf\xE9.csv", "csv", {{"GPU", "B"}, {"CPU", "A"}}, {"Z.", "A."}};
    session.capture = std::make_shared<const Capture>(std::move(capture));
    session.video = std::make_shared<const Video>(
        Video{"/videos/\xFF\xFE.mp4", "print", indexOf({100, 110, 130, 160, 200})});
    session.annotations = {.labels = {"Run", "Shop", "1.10", "Pixel", "Checkout", {"a", "b"}},
                           .choices = {"overlay", Profile::App, 59.94},
                           .markers = {{{0s, 1s}, "Menu", true}, {{1s, 2s}, "Boss"}},
                           .scenes = {{1, 3, "launch", 10ms, 60ms}},
                           .videoOffset = -250ms};
    if (seed % 2 == 0) {
        session.annotations.scenes.push_back(
            {3, 4, "tap", 60ms, 100ms, 40ms, 0.125, 4, SceneStatus::Proposed, 0.4, "It is faint."});
        session.annotations.areas = {{0, 0, 1, 0.1}, {0.2, 0.3, 0.4, 0.5, Area::Kind::Watch}};
        session.annotations.captureHz = 239.76;
        session.annotations.choices.targetFps = 30;
        session.annotations.drops = {{{1s, 2s}, DropVerdict::Bug, "Smoke"}};
        session.annotations.videoAlignment = VideoAlignment::ByEye;
        session.origin.reported = {{"Main", {{"a", 1}, {"b", 2}}}, {"Main", {{"a", 3}}}};
    }
    return {.content = {.session = session},
            .fingerprint = "seed " + std::to_string(seed),
            .figures = {.metrics = {{"frames", frames}, {"median_fps", 59.5}}}};
}

void addScreenshots(store::NewSession& session, const TempFolder& folder, int count,
                    const std::string& content) {
    std::vector<std::filesystem::path> files;
    for (int i = 0; i < count; ++i) {
        const std::string number = std::to_string(i);
        session.content.session.screenshotTimes.emplace_back(i * 1s);
        files.push_back(folder.write(number + ".png", content + number));
    }
    session.content.screenshot = [files](std::size_t index) {
        return readWholeFile(files.at(index));
    };
}

VideoIndex indexOf(const std::vector<std::int64_t>& stamps) {
    VideoIndex index{.size = {720, 1280},
                     .quarterTurns = 3,
                     .codec = "h264",
                     .stamps = stamps,
                     .keyframes = {0},
                     .warnings = {"It is cut short."},
                     .captureHz = 240};
    for (const std::int64_t stamp : stamps) {
        index.times.emplace_back((stamp - stamps.front()) * 1ms);
    }
    return index;
}

void runSql(const std::filesystem::path& file, const std::string& script) {
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(script);
}

std::string askSql(const std::filesystem::path& file, const std::string& query) {
    return SQLite::Database(file.string(), SQLite::OPEN_READWRITE).execAndGet(query).getString();
}

int countRows(const std::filesystem::path& file) {
    const std::string sum =
        askSql(file, "SELECT group_concat('(SELECT count(*) FROM ' || name || ')', ' + ') "
                     "FROM sqlite_master "
                     "WHERE type = 'table' AND name NOT IN ('library', 'sqlite_sequence')");
    return std::stoi(askSql(file, "SELECT " + sum));
}

} // namespace framelens::test
