#include "tests/support/stand_in_phone.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace framelens::test {
namespace {

std::string quotedWord(const std::string& text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return word + "'";
}

std::string outputOf(const std::string& command) {
    FILE* pipe = popen(command.c_str(), "re"); // NOLINT(bugprone-command-processor)
    std::string output;
    std::array<char, 4096> buffer{};
    while (pipe != nullptr && std::feof(pipe) == 0 && std::ferror(pipe) == 0) {
        output.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), pipe));
    }
    if (pipe == nullptr || pclose(pipe) != 0) {
        throw std::runtime_error("This failed: " + command);
    }
    return output;
}

} // namespace

StandInPhone::StandInPhone(std::string_view settings) {
    outputOf(quotedWord(FRAMELENS_STAND_IN) + " " +
             quotedWord(m_folder.write("scenario.json", settings)) + " " +
             quotedWord(m_folder.path()));
    if (const char* previous = std::getenv("ADB")) {
        m_previousAdb = previous;
    }
    setenv("ADB", adb().c_str(), 1);
}

StandInPhone::~StandInPhone() {
    // Never unset, so that no straggler finds a real adb on PATH.
    setenv("ADB", m_previousAdb.value_or(adb()).c_str(), 1);
}

std::filesystem::path StandInPhone::adb() const {
    return m_folder / "adb";
}

std::string StandInPhone::control(std::string_view words) const {
    return outputOf(quotedWord(adb()) + " " + std::string(words));
}

void StandInPhone::play(std::string_view event) const {
    control("play " + quotedWord(std::string(event)));
}

Nanos StandInPhone::now() const {
    return Nanos{std::stoll(control("now"))};
}

std::vector<TrueFrame> StandInPhone::trueFrames() const {
    std::vector<TrueFrame> frames;
    std::istringstream rows(control("truth"));
    std::array<Nanos::rep, 3> times{};
    TrueFrame frame;
    while (rows >> times[0] >> times[1] >> times[2] >> frame.surface >> frame.hasFence) {
        frame.presented = Nanos{times[0]};
        frame.intendedVsync = Nanos{times[1]};
        frame.completed = Nanos{times[2]};
        frames.push_back(frame);
    }
    return frames;
}

std::vector<std::string> StandInPhone::commands() const {
    std::vector<std::string> commands;
    std::istringstream lines(readFile(m_folder / "commands.log"));
    for (std::string line; std::getline(lines, line);) {
        commands.push_back(line);
    }
    return commands;
}

void StandInPhone::awaitCommands(std::string_view text, int count) const {
    const auto arrived = [&] {
        return std::ranges::count_if(commands(), [&](const std::string& command) {
            return command.find(text) != std::string::npos;
        });
    };
    const auto wanted = arrived() + count;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    while (arrived() < wanted) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("The phone was not asked for: " + std::string(text));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
}

void StandInPhone::setScreenRecording(const std::filesystem::path& video) const {
    std::filesystem::copy_file(video, m_folder / "screen.mp4",
                               std::filesystem::copy_options::overwrite_existing);
}

} // namespace framelens::test
