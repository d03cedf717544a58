#include "framelens/app/import.h"
#include "framelens/app/record.h"
#include "framelens/device/adb.h"
#include "tests/cli/shell.h"
#include "tests/support/stand_in_phone.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>
#include <thread>

using namespace framelens;
using namespace std::chrono_literals;
using test::StandInPhone;
namespace fs = std::filesystem;

namespace {

test::Words recordWith(const test::Words& more) {
    test::Words words{"record", "--package", StandInPhone::package, "--output", "take"};
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

void waitUntil(const std::function<bool()>& isTrue) {
    const auto giveUp = std::chrono::steady_clock::now() + 1min;
    while (!isTrue()) {
        REQUIRE(std::chrono::steady_clock::now() < giveUp);
        std::this_thread::sleep_for(20ms);
    }
}

bool holds(const fs::path& file, std::string_view text, int lines = 1) {
    const std::string content = fs::exists(file) ? test::readFile(file) : "";
    return content.find(text) != content.npos && std::ranges::count(content, '\n') >= lines;
}

/// A command in a process of its own, which can be signalled and typed to.
class Process {
public:
    Process(test::Shell& shell, const test::Words& words) {
        REQUIRE(pipe(m_input.data()) == 0);
        m_id = fork();
        if (m_id == 0) {
            dup2(m_input[0], STDIN_FILENO);
            std::signal(SIGINT, SIG_DFL);
            _exit(shell.run(words));
        }
        REQUIRE(m_id > 0);
    }
    ~Process() {
        end(SIGKILL);
        std::ranges::for_each(m_input, close);
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void type(std::string_view text) const {
        REQUIRE(write(m_input[1], text.data(), text.size()) == std::ssize(text));
    }

    /// Returns the wait status.
    int end(int signal) {
        int status = 0;
        if (m_id > 0) {
            kill(m_id, signal);
            waitpid(std::exchange(m_id, 0), &status, 0);
        }
        return status;
    }

private:
    std::array<int, 2> m_input{};
    pid_t m_id = 0;
};

/// A recorder that runs from its making until finish().
class Running {
public:
    explicit Running(app::RecordedPictures pictures = app::RecordedPictures::None)
        : recorder({.target = {.package = StandInPhone::package, .folder = m_folder / "take"},
                    .pictures = pictures}),
          m_result(std::async(std::launch::async, [this] { return recorder.run(); })) {}
    ~Running() { recorder.stop(); }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;

    void await(const std::function<bool(const app::LiveView&)>& isTrue) const {
        waitUntil([&] { return isTrue(recorder.view()); });
    }
    void awaitMoreFrames() const {
        const std::size_t wanted = recorder.view().frames + 10;
        await([&](const app::LiveView& view) { return view.frames >= wanted; });
    }

    Session finish() {
        recorder.stop();
        return app::readSession(m_result.get().folder).session;
    }

private:
    test::TempFolder m_folder;

public:
    app::Recorder recorder;

private:
    std::future<app::Recorded> m_result;
};

bool warnsOf(const Session& session, std::string_view text) {
    return std::ranges::any_of(session.origin.warnings, [&](const std::string& warning) {
        return warning.find(text) != warning.npos;
    });
}

} // namespace

TEST_CASE("record stores a labelled session of the length asked for") {
    const StandInPhone phone(R"({"secondsPerPoll": 0.2})");
    test::Shell shell;
    const auto answer = shell.ask(recordWith({"--seconds", "8", "--scenario", "Menu"}));
    CHECK(answer["folder"] == "take");
    const auto& session = answer["sessions"].at(0);
    CHECK(session["scenario"] == "Menu");
    CHECK(session["version"] == "1.4.2");
    CHECK(shell.ask({"list"})["sessions"].size() == 1);
    CHECK(app::readSession("take").session.capture->streams.at(0).span().end > 7s);
    shell.checkRefused(recordWith({}), "take");
}

TEST_CASE("record says what is wrong, and leaves nothing behind") {
    test::Shell shell;
    SECTION("with the command") {
        const StandInPhone phone;
        shell.checkRefused({"record"}, "--package");
        shell.checkRefused(recordWith({"--seconds", "0"}), "--seconds");
        shell.checkRefused(recordWith({"--source", "guess"}), "framestats");
        shell.checkRefused(recordWith({"--serial", "OTHER"}), "OTHER");
        shell.checkRefused({"record", "--package", "com.example"}, "not installed");
        shell.checkRefused({"record", "--package", "a; input keyevent 3"}, "a; input keyevent 3");
        CHECK(std::ranges::count(phone.commands(), "input keyevent 3") == 0);
        shell.checkRefused(recordWith({"--seconds", "1", "--layer", "$(input x)"}), "drew");
        CHECK(std::ranges::count(phone.commands(), "input x") == 0);
    }
    SECTION("with several devices") {
        const StandInPhone phone(R"({"otherDevices": [["SECOND", "unauthorized", ""]]})");
        shell.checkRefused(recordWith({"--serial", "SECOND"}), "SECOND");
        const auto devices = shell.ask({"record", "--list-devices"})["devices"];
        REQUIRE(devices.size() == 2);
        CHECK(devices[0]["problem"].is_null() != devices[1]["problem"].is_null());
    }
    SECTION("with an app that is not running") {
        const StandInPhone phone(R"({"running": false})");
        shell.checkRefused(recordWith({"--seconds", "1"}), "drew no frames");
    }
    CHECK((!fs::exists("take") || fs::is_empty("take")));
    CHECK_FALSE(fs::exists("library.framelens"));
}

TEST_CASE("Ctrl+C and kill -9 keep the frames, the counters and the open marker") {
    const int signal = GENERATE(SIGINT, SIGKILL);
    const StandInPhone phone;
    test::Shell shell;
    Process process(shell, recordWith({"--stdin-markers", "--pictures", "none"}));
    waitUntil([] { return holds("take/frames.txt", "#", 20); });
    const std::string name = "=Boss, \"2\"; $HOME";
    process.type(name + "\n");
    waitUntil(
        [] { return holds("take/markers.csv", "Boss") && holds("take/counters.csv", "", 2); });
    const int status = process.end(signal);

    const Session session = app::readSession("take").session;
    CHECK(session.capture->streams.at(0).ends.size() >= 10);
    CHECK_FALSE(session.capture->counters.empty());
    REQUIRE(session.annotations.markers.size() == 1);
    CHECK(session.annotations.markers[0].name == name);
    CHECK_FALSE(holds("take/markers.csv", "\"=Boss"));
    if (signal == SIGINT) {
        CHECK(status == 0);
        CHECK(shell.ask({"list"})["sessions"].size() == 1);
    }
}

TEST_CASE("markers, counters and screenshots are on the clock of the frames") {
    const StandInPhone phone(R"({"screencapWarning": true, "sleptSeconds": 3600})");
    Running running(app::RecordedPictures::Screenshots);
    running.awaitMoreFrames();
    running.recorder.mark("Menu");
    running.awaitMoreFrames();
    running.recorder.mark("Level");
    running.await([](auto& view) { return !view.screenshot.empty() && !view.counters.empty(); });
    running.recorder.mark("");
    running.awaitMoreFrames();
    const Session session = running.finish();

    const TimeRange whole{-1ms, phone.now() - session.capture->clockOrigin.value()};
    CHECK(whole.length() < 10min);
    CHECK(whole.contains(session.screenshotTimes.at(0)));
    CHECK(whole.contains(session.capture->counters.at(0).readings.times.at(0)));
    const std::vector<Marker>& markers = session.annotations.markers;
    REQUIRE(markers.size() == 2);
    CHECK(markers[0].range.end == markers[1].range.start);
    CHECK(session.capture->streams.at(0).span().contains(markers[1].range.start));
    CHECK_FALSE(warnsOf(session, "clock"));
}

TEST_CASE("a recording that ends unplugged ends in lost time") {
    const StandInPhone phone;
    Running running;
    running.awaitMoreFrames();
    phone.play("unplug");
    running.await([](auto& view) { return view.phase == app::LiveView::Phase::Disconnected; });
    const Session session = running.finish();
    const Stream& stream = session.capture->streams.at(0);
    REQUIRE_FALSE(stream.lost.empty());
    CHECK(stream.lost.back().start >= stream.ends.back());
    CHECK(warnsOf(session, "disconnected"));
}

TEST_CASE("a phone whose clock starts over ends the recording") {
    const StandInPhone phone;
    Running running;
    running.awaitMoreFrames();
    phone.play("skip -1000");
    running.await([](auto& view) { return view.phase == app::LiveView::Phase::Finished; });
    const Session session = running.finish();
    CHECK(warnsOf(session, "restarted"));
    CHECK(session.capture->streams.at(0).span().end < 10min);
}

TEST_CASE("a screen recording is placed among the frames, and screenshots follow its limit") {
    const StandInPhone phone;
    Running running(app::RecordedPictures::Video);
    phone.awaitCommands("/cmdline"); // By then the video's start has been timed.
    running.awaitMoreFrames();
    phone.play("skip 200");
    running.await([](auto& view) { return !view.screenshot.empty(); });
    const Session session = running.finish();
    REQUIRE(session.video);
    CHECK(session.annotations.videoAlignment == VideoAlignment::Stated);
    CHECK(session.annotations.videoOffset >= 0s);
    CHECK(session.annotations.videoOffset < session.screenshotTimes.at(0));
    CHECK(warnsOf(session, "3 minutes"));
}

TEST_CASE("screenshots take over from a screen recorder that dies") {
    const bool finishesItsFile = GENERATE(true, false);
    const StandInPhone phone;
    Running running(app::RecordedPictures::Video);
    phone.awaitCommands("/cmdline");
    running.awaitMoreFrames();
    device::choosePhone(device::findAdb(), "")
        .shell()
        .run(std::string(finishesItsFile ? "kill -HUP" : "kill -KILL") + " $(pidof screenrecord)");
    running.await([](auto& view) { return !view.screenshot.empty(); });
    const Session session = running.finish();
    CHECK(static_cast<bool>(session.video) == finishesItsFile);
    CHECK_FALSE(session.screenshotTimes.empty());
    CHECK(warnsOf(session, "ended early"));
    CHECK(warnsOf(session, "cannot be played") != finishesItsFile);
}

TEST_CASE("framestats takes over where SurfaceFlinger gives nothing") {
    const StandInPhone phone(R"({"draws": "views", "latency": "period-only"})");
    Running running;
    running.awaitMoreFrames();
    const Session session = running.finish();
    CHECK(session.origin.format == "framestats");
    CHECK(session.capture->defaultProfile == Profile::App);
    CHECK(warnsOf(session, "SurfaceView"));
}
