#include "tests/bench/process_cost.h"

#include "framelens/core/time.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <stdexcept>
#include <thread>

namespace framelens::test {
namespace {

/// Not getrusage's figure, which a child inherits from this larger process.
double peakMegabytesOf(pid_t process) {
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") {
            status >> kilobytes;
        }
    }
    return kilobytes / 1024;
}

} // namespace

Cost costOf(std::vector<std::string> command) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    const auto begun = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = posix_spawnp(&child, words[0], &quiet, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&quiet);
    double peak = 0;
    while (status == 0 && waitpid(child, &status, WNOHANG) == 0) {
        peak = std::max(peak, peakMegabytesOf(child));
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    if (status != 0) {
        throw std::runtime_error(command[0] + " failed");
    }
    return {toSeconds(std::chrono::steady_clock::now() - begun), peak};
}

} // namespace framelens::test
