#include "framelens/app/record.h"
#include "framelens/device/adb.h"
#include "tests/support/catch.h"
#include "tests/support/stand_in_phone.h"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <random>
#include <thread>

using namespace framelens;
using namespace std::chrono_literals;
using test::StandInPhone;
namespace fs = std::filesystem;

namespace {

device::Phone onlyPhone() {
    return device::choosePhone(device::findAdb(), "");
}

/// A shell script in adb's place.
fs::path scriptAsAdb(const test::TempFolder& folder, const std::string& body) {
    fs::path script = folder.write("adb", "#!/bin/sh\n" + body + "\n");
    fs::permissions(script, fs::perms::owner_all);
    return script;
}

template <typename Condition>
bool eventually(Condition holds) {
    for (int tries = 0; tries < 6000 && !holds(); ++tries) {
        std::this_thread::sleep_for(10ms);
    }
    return holds();
}

bool isAlive(pid_t id) {
    std::string stat;
    std::getline(std::ifstream("/proc/" + std::to_string(id) + "/stat"), stat);
    return !stat.empty() && stat.find(") Z ") == std::string::npos;
}

} // namespace

TEST_CASE("adb: each state in which no phone can be used says what to do") {
    const auto [settings, serial, advice] = GENERATE(table<std::string, std::string, std::string>({
        {R"({"state": "absent"})", "", "turn on USB debugging"},
        {R"({"state": "unauthorized"})", "", "Allow USB debugging?"},
        {R"({"state": "offline"})", "", "adb reconnect offline"},
        {R"({"state": "no permissions"})", "", "udev rules"},
        {R"({"state": "recovery"})", "", "Restart it"},
        {R"({"otherDevices": [["B2", "offline", ""]]})", "",
         "STANDIN01 (Stand in Phone), B2 (offline). Choose one with --serial."},
        {"{}", "B2", "choose among STANDIN01"},
    }));
    const StandInPhone phone(settings);
    CHECK_THROWS_WITH(device::choosePhone(phone.adb(), serial), containsText(advice));
}

TEST_CASE("adb: devices are listed through chatter and CRLF") {
    const StandInPhone phone(R"({"daemonChatter": true, "crlf": true, "otherDevices": [
        ["adb-R5 (2)._adb-tls-connect._tcp", "device", "Tab 9"], ["C3", "no permissions", ""]]})");
    CHECK(device::listDevices(phone.adb()) ==
          std::vector<device::DeviceEntry>{{"STANDIN01", "device", "Stand in Phone"},
                                           {"adb-R5 (2)._adb-tls-connect._tcp", "device", "Tab 9"},
                                           {"C3", "no permissions", ""}});
    const auto devices = app::recordableDevices();
    REQUIRE(devices.size() == 3);
    CHECK(!devices[0].problem);
    CHECK(devices[2].problem);

    const app::InstalledApps apps = app::installedApps(StandInPhone::serial);
    CHECK(apps.packages == std::vector<std::string>{"com.example.game", "com.example.game.demo",
                                                    "org.example.notes"});
    CHECK(apps.inFront == StandInPhone::package);
}

TEST_CASE("adb: a missing or broken adb is named") {
    const StandInPhone restoresTheEnvironment;
    const test::TempFolder folder;
    setenv("ADB", (folder / "adb").c_str(), 1);
    CHECK_THROWS_WITH(app::recordableDevices(), containsText("which is not a program"));

    const char* const pathNow = std::getenv("PATH");
    const std::string path = pathNow != nullptr ? pathNow : "";
    unsetenv("ADB");
    setenv("PATH", folder.path().c_str(), 1);
    CHECK_THROWS_WITH(device::findAdb(), containsText("Install Android's platform-tools"));
    const fs::path adb = scriptAsAdb(folder, "echo 'cannot connect to daemon' >&2; exit 1");
    CHECK(device::findAdb() == adb);
    setenv("PATH", path.c_str(), 1);

    CHECK_THROWS_WITH(device::listDevices(adb), containsText("\"cannot connect to daemon\""));
    folder.write("adb", "no program");
    CHECK_THROWS_WITH(device::listDevices(adb), containsText("could not be run"));
}

TEST_CASE("adb: one shell answers command after command, and any text stays one word") {
    const StandInPhone phone(R"({"daemonChatter": true, "crlf": true})");
    device::Shell shell = onlyPhone().shell();
    CHECK(shell.run("getprop ro.build.version.sdk").text == "33\n");
    CHECK(shell.run("pidof nothing").status == 1);
    CHECK(shell.run("echo 'unclosed").status != 0);
    CHECK(shell.run("cat").text.empty());

    std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed)
    constexpr std::string_view letters = "ab '\"$`\\(){}[]*?;&|<>#~!\n\t";
    for (int round = 0; round < 100; ++round) {
        std::string text(random() % 12, ' ');
        for (char& letter : text) {
            letter = letters[random() % letters.size()];
        }
        REQUIRE(shell.run("printf %s " + device::shellWord(text)).text == text);
    }
    CHECK(std::ranges::count(phone.commands(), "adb -s STANDIN01 shell sh") == 1);
}

TEST_CASE("adb: a reply that is cut short is a disconnection, and the shell comes back") {
    const StandInPhone phone(R"({"android": 10})");
    const std::string dump = "dumpsys SurfaceFlinger --latency 'SurfaceView - "
                             "com.example.game/com.example.game.MainActivity#0'";
    const device::Phone connected = onlyPhone();
    device::Shell shell = connected.shell();
    phone.play("unplug-mid-line");
    CHECK_THROWS_AS(shell.run(dump), device::Disconnected);
    CHECK_THROWS_WITH(shell.run(dump), containsText("'STANDIN01' not found"));
    phone.play("replug");
    CHECK(std::ranges::count(shell.run(dump).text, '\n') == 129);

    phone.play("unplug-mid-line");
    CHECK_THROWS_AS(connected.bytesOf(dump), device::Disconnected);
}

TEST_CASE("adb: the late answer to a command that was given up is not the next one's") {
    const StandInPhone phone;
    device::Shell shell = onlyPhone().shell();
    CHECK_THROWS_WITH(shell.run("sleep 600; echo late", {}, 50ms), containsText("in time"));
    CHECK(shell.run("echo next").text == "next\n");

    const std::stop_source stop;
    const std::jthread canceller([&] {
        eventually([&] { return phone.commands().back() == "wm size"; });
        stop.request_stop();
    });
    CHECK_THROWS_AS(shell.run("wm size; sleep 600", Task(stop.get_token(), {}), 10min), Cancelled);
    CHECK(shell.run("echo last").text == "last\n");
}

TEST_CASE("adb: bytes and files arrive exactly, or not at all") {
    const StandInPhone phone(R"({"crlf": true, "daemonChatter": true})");
    const device::Phone connected = onlyPhone();
    const std::string bytes("\r\n\0\xff\n", 5);
    CHECK(connected.bytesOf(R"(printf '\r\n\0\377\n')") == bytes);

    const test::TempFolder folder;
    connected.shell().run(R"(printf '\r\n\0\377\n' > '/data/local/tmp/a b')");
    connected.pull("/data/local/tmp/a b", folder / "copy");
    CHECK_THROWS_WITH(connected.pull("/data/local/tmp/none", folder / "copy"),
                      containsText("No such file"));
    phone.play("unplug");
    CHECK_THROWS_AS(connected.pull("/data/local/tmp/a b", folder / "copy"), device::Disconnected);
    CHECK(test::readFile(folder / "copy") == bytes);
    CHECK(!fs::exists(folder / "copy.part"));
}

TEST_CASE("adb: an adb that reads nothing raises no SIGPIPE") {
    const test::TempFolder folder;
    const device::Phone phone(scriptAsAdb(folder, "exec <&-; sleep 0.1"), {"A", "device", ""});
    CHECK_THROWS_AS(phone.shell().run(std::string(1 << 20, 'x')), device::Disconnected);
}

TEST_CASE("adb: a shell outlives the thread that opened it") {
    const StandInPhone phone;
    device::Shell shell = onlyPhone().shell();
    std::thread([&] { shell.run("kept=yes"); }).join();
    CHECK(shell.run("echo $kept").text == "yes\n");
}

TEST_CASE("adb: a hung adb has its own process group, and ends when we are killed") {
    const test::TempFolder folder;
    const fs::path adb = scriptAsAdb(folder, R"(echo $$ > "$0.new"; mv "$0.new" "$0.pid"
        exec sleep 120)");
    const pid_t recorder = fork();
    REQUIRE(recorder >= 0);
    if (recorder == 0) {
        try {
            device::Phone(adb, {"A", "device", ""}).shell().run("true", {}, 2min);
        } catch (const Error&) {
            _exit(1);
        }
        _exit(0);
    }
    REQUIRE(eventually([&] { return fs::exists(folder / "adb.pid"); }));
    const pid_t hung = std::stoi(test::readFile(folder / "adb.pid"));
    CHECK(getpgid(hung) == hung);
    CHECK(isAlive(hung));
    kill(recorder, SIGKILL);
    waitpid(recorder, nullptr, 0);
    CHECK(eventually([&] { return !isAlive(hung); }));
}

TEST_CASE("adb: a recording's folder is new, and beside the library whatever the package") {
    const test::TempFolder folder;
    const fs::path first = app::newRecordingFolder(folder / "library.db", "../com.x");
    CHECK(first.parent_path() == folder / "recordings");
    fs::create_directories(first);
    CHECK(!fs::exists(app::newRecordingFolder(folder / "library.db", "../com.x")));
}
