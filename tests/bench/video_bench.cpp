// Dedup and import beside bare decoding and the other ways to compare frames. Each is a whole
// process, timed in turn with the decoder so that both meet the same load on the machine.
#include "framelens/core/time.h"
#include "tests/support/clips.h"
#include "tests/support/temp_folder.h"

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <thread>

using namespace framelens;
using test::Arguments;

namespace {

struct Cost {
    double seconds = 0;
    double peakMegabytes = 0;
};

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

Cost costOf(Arguments command) {
    std::vector<char*> words;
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

/// FRAMELENS_BENCH_VIDEO, else the sample launch at the size of a phone's screen.
const std::string& recording() {
    static const test::TempFolder folder;
    static const std::string file = [] {
        if (const char* chosen = std::getenv("FRAMELENS_BENCH_VIDEO")) {
            return std::string(chosen);
        }
        const std::string made = folder / "launch.mp4";
        test::runFfmpeg({"-stream_loop", "2", "-i", FRAMELENS_SAMPLE_LAUNCH, "-vf",
                         "scale=1080:2340,noise=c0s=2:c0f=t", "-c:v", "libx264", "-preset",
                         "ultrafast", "-b:v", "8M", made});
        return made;
    }();
    return file;
}

Arguments ffmpeg(const Arguments& rest) {
    Arguments command{"ffmpeg", "-nostdin",  "-v",        "fatal",
                      "-i",     recording(), "-fps_mode", "passthrough"};
    command.insert(command.end(), rest.begin(), rest.end());
    return command;
}

using Method = Arguments (*)(const test::TempFolder& scratch);

void video(benchmark::State& state, Method method) {
    double ours = 0;
    double decoding = 0;
    for ([[maybe_unused]] auto each : state) {
        const test::TempFolder scratch;
        decoding += costOf(ffmpeg({"-an", "-f", "null", "-"})).seconds;
        const Cost cost = costOf(method(scratch));
        ours += cost.seconds;
        state.SetIterationTime(cost.seconds);
        state.counters["peak_MB"] = cost.peakMegabytes;
    }
    state.counters["times_decoding"] = ours / decoding;
}

Arguments decoding(const test::TempFolder&) {
    return ffmpeg({"-an", "-f", "null", "-"});
}

Arguments dedup(const test::TempFolder&) {
    return {FRAMELENS_PROGRAM, "dedup", recording(), "--json"};
}

Arguments scenes(const test::TempFolder&) {
    return {FRAMELENS_PROGRAM, "scenes", recording(), "--json"};
}

Arguments import(const test::TempFolder& scratch) {
    return {FRAMELENS_PROGRAM, "import", recording(), "--library", scratch / "library"};
}

/// Each frame against the one before.
Arguments ssimFilter(const test::TempFolder&) {
    return ffmpeg({"-filter_complex",
                   "[0:v]setpts=N/TB,split[a][b];[b]trim=start_frame=1,setpts=N/TB[c];[a][c]ssim",
                   "-an", "-f", "null", "-"});
}

/// Only the first step of the published method, before any picture is read back and compared.
Arguments extractToPng(const test::TempFolder& scratch) {
    return ffmpeg({scratch / "%d.png"});
}

} // namespace

BENCHMARK_CAPTURE(video, decoding, decoding)->UseManualTime()->Iterations(3);
BENCHMARK_CAPTURE(video, dedup, dedup)->UseManualTime()->Iterations(3);
BENCHMARK_CAPTURE(video, scenes, scenes)->UseManualTime()->Iterations(3);
BENCHMARK_CAPTURE(video, import, import)->UseManualTime()->Iterations(3);
BENCHMARK_CAPTURE(video, ssimFilter, ssimFilter)->UseManualTime()->Iterations(3);
BENCHMARK_CAPTURE(video, extractToPng, extractToPng)->UseManualTime()->Iterations(1);
