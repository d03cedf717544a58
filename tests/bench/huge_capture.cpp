#include "tests/bench/huge_capture.h"

#include "tests/support/temp_folder.h"

#include <fmt/format.h>

#include <fstream>
#include <map>
#include <random>

namespace framelens::test {
namespace {

namespace fs = std::filesystem;

/// 120 Hz with jitter, and a missed refresh or a stall in one frame of 200.
class Frames {
public:
    double nextMillis() {
        const auto periods = static_cast<double>(m_random() % 200 == 0 ? 2 + m_random() % 12 : 1);
        return periods * 1000 / 120 + noise();
    }

    double noise() { return m_jitter(m_random); }

private:
    std::mt19937 m_random{1};
    std::normal_distribution<double> m_jitter{0.0, 0.3};
};

fs::path writeCounterLog(const TempFolder& folder) {
    fs::path file = folder / "sensors.csv";
    std::ofstream out(file);
    out << "frame_time_ms,cpu_pct,gpu_pct,memory_mb,gpu_temp_c,gpu_power_w\n";
    Frames frames;
    std::string slow;
    for (std::int64_t frame = 0; frame < 10'000'000; ++frame) {
        if (frame % 60 == 0) {
            slow = fmt::format("{:.1f},{:.1f},{:.1f}", 900 + 30 * frames.noise(),
                               70 + 5 * frames.noise(), 150 + 50 * frames.noise());
        }
        out << fmt::format("{:.3f},{:.1f},{:.1f},{}\n", frames.nextMillis(),
                           50 + 25 * frames.noise(), 70 + 15 * frames.noise(), slow);
    }
    return file;
}

} // namespace

const fs::path& presentMonLog(std::int64_t count) {
    static const TempFolder folder;
    static std::map<std::int64_t, fs::path> files;
    const auto [file, isNew] = files.try_emplace(count, folder / fmt::format("{}.csv", count));
    if (!isNew) {
        return file->second;
    }
    std::ofstream out(file->second);
    out << "Application,ProcessID,SwapChainAddress,Runtime,SyncInterval,PresentFlags,AllowsTearing,"
           "PresentMode,Dropped,TimeInSeconds,MsBetweenPresents,MsBetweenDisplayChange,"
           "MsInPresentAPI,MsUntilRenderComplete,MsUntilDisplayed\n";
    Frames frames;
    double clock = 0;
    for (std::int64_t frame = 0; frame < count; ++frame) {
        const double ms = frames.nextMillis();
        clock += ms / 1000;
        out << fmt::format("game.exe,4120,0x0000021A4C10F2B0,DXGI,1,0,0,Hardware: Independent "
                           "Flip,0,{:.6f},{:.3f},{:.3f},0.214,3.902,7.516\n",
                           clock, ms, ms);
    }
    return file->second;
}

const fs::path& hugeCounterLog() {
    static const TempFolder folder;
    static const fs::path file = writeCounterLog(folder);
    return file;
}

} // namespace framelens::test
