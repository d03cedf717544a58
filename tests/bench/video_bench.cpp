// Dedup and import beside bare decoding and the other ways to compare frames. Each is a whole
// process, timed in turn with the decoder so that both meet the same load on the machine.
#include "framelens/core/time.h"
#include "tests/bench/process_cost.h"
#include "tests/support/clips.h"
#include "tests/support/temp_folder.h"

#include <benchmark/benchmark.h>

#include <cstdlib>

using namespace framelens;
using test::Arguments;

namespace {

using test::Cost;
using test::costOf;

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

/// Finds the first scene too. Without a marker that takes a trace of every frame.
Arguments load(const test::TempFolder& scratch) {
    return {FRAMELENS_PROGRAM, "load", recording(), "--json", "--library", scratch / "library"};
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
BENCHMARK_CAPTURE(video, load, load)->UseManualTime()->Iterations(3);
BENCHMARK_CAPTURE(video, import, import)->UseManualTime()->Iterations(3);
BENCHMARK_CAPTURE(video, ssimFilter, ssimFilter)->UseManualTime()->Iterations(3);
BENCHMARK_CAPTURE(video, extractToPng, extractToPng)->UseManualTime()->Iterations(1);
