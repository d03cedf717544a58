#include "framelens/device/counters.h"
#include "src/device/counters/parsers.h"
#include "src/device/reply_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace framelens::device {
namespace {

using namespace std::chrono_literals;

/// Listing every process is slow, and is needed only to notice a new one.
constexpr Nanos relistAfter = 1s;
/// Over less, the clock's steps would decide a rate.
constexpr Nanos shortestInterval = 5 * bootTimeStep;
constexpr Nanos firstRetry = 2s;
constexpr Nanos rarestRetry = 1min;
constexpr double kibInMib = 1024;

struct TrafficSource {
    std::string_view command;
    std::optional<TrafficBytes> (*parse)(std::string_view text, int uid);
    Nanos leastInterval{};
};

/// The finest first. /proc/PID/net/dev is not among them, since it counts the whole device.
constexpr auto trafficSources = std::to_array<TrafficSource>(
    {{"dumpsys netstats", parseUidStatsMap},
     {"dumpsys netd trafficcontroller", parseUidStatsMap},
     {"cat /proc/net/xt_qtaguid/stats", parseQtaguid},
     {"dumpsys netstats --poll; dumpsys netstats --uid", parseNetstatsHistory, 2s}});

/// When a figure is next read. One that the phone has never given is asked for ever more rarely.
class Turn {
public:
    bool take(std::optional<Nanos> interval, Nanos now) {
        if (!interval ||
            (m_last && now >= *m_last && now - *m_last < std::max(*interval, m_retryAfter))) {
            return false;
        }
        m_last = now;
        return true;
    }

    void note(bool wasAnswered) {
        m_isGiven = wasAnswered || m_isGiven.value_or(false);
        m_retryAfter = *m_isGiven ? Nanos{} : std::clamp(2 * m_retryAfter, firstRetry, rarestRetry);
    }

    bool isRefused() const { return m_isGiven.has_value() && !*m_isGiven; }

private:
    std::optional<Nanos> m_last;
    std::optional<bool> m_isGiven;
    Nanos m_retryAfter{};
};

/// One call of sample(): asks the phone, and times each reading by the latest answer.
class Round {
public:
    Round(Shell& shell, const Task& task) : m_shell(shell), m_task(task) {}

    /// The reply holds the phone's time as well, which `files` are read together with.
    std::string read(std::string_view files) {
        std::string text = m_shell.run(fmt::format("{}{}", bootTimeCommand, files), m_task).text;
        const auto time = parseBootTime(text);
        m_now = time ? *time : readBootTime(m_shell, m_task);
        return text;
    }

    std::string ask(std::string_view command) {
        std::string text =
            m_shell.run(fmt::format("{}; echo; {}", command, bootTimeCommand), m_task).text;
        const std::size_t lastLine = text.rfind('\n', text.find_last_not_of('\n')) + 1;
        const auto time = parseBootTime(std::string_view(text).substr(lastLine));
        m_now = time ? *time : readBootTime(m_shell, m_task);
        text.resize(lastLine);
        return text;
    }

    void add(CounterId id, std::optional<double> value) {
        if (value) {
            m_readings.push_back({id, m_now, *value});
        }
    }

    Nanos now() const { return m_now; }
    std::vector<CounterReading> take() { return std::move(m_readings); }

private:
    Shell& m_shell;
    const Task& m_task;
    Nanos m_now{};
    std::vector<CounterReading> m_readings;
};

} // namespace

struct CounterSampler::State {
    AppFacts app;
    CounterPlan plan;

    std::vector<int> pids;
    Nanos listedAt{};
    bool mustList = true;
    bool isListed = false; ///< A list that was refused does not show that the app is absent.
    std::optional<CpuSnapshot> lastCpu;
    std::optional<std::pair<Nanos, Nanos>> lastGpuWork; ///< When, and how much.
    std::optional<TrafficSource> trafficSource;
    std::optional<TrafficBytes> lastTraffic;
    TrafficBytes traffic;
    bool wasPowered = false;
    Turn cpuTurn, rssTurn, pssTurn, gpuBusyTurn, gpuWorkTurn, batteryTurn, heatTurn, trafficTurn;

    std::string procFiles(std::string_view name) const {
        std::string files;
        for (const int pid : pids) {
            files += fmt::format(" /proc/{}/{}", pid, name);
        }
        return files;
    }

    void listProcesses(Round& round) {
        const std::string list = round.ask(processListCommand);
        pids = parseProcessList(list, app.package);
        isListed = valueOf(list, "PID").has_value() || !pids.empty();
        listedAt = round.now();
    }

    /// Cheaper than a list. Any answer counts, since a complaint does not show that it is absent.
    bool mayHaveStarted(Round& round) const {
        return !linesOf(round.ask("pidof " + shellWord(app.package) + " 2>&1")).empty();
    }

    void readCpu(Round& round) {
        if (mustList || (pids.empty() && mayHaveStarted(round))) {
            listProcesses(round);
        }
        CpuSnapshot now{.processes = parseProcessTimes(round.read(procFiles("stat")))};
        now.time = round.now();
        const bool isWhole = now.processes.size() == pids.size();
        mustList = !isListed || !isWhole || now.time - listedAt >= relistAfter;
        if (!pids.empty() || !isListed) {
            cpuTurn.note(!now.processes.empty());
        }
        if (lastCpu && now.time >= lastCpu->time && now.time - lastCpu->time < shortestInterval) {
            return;
        }
        if (pids.empty() && isListed && plan.absentIsIdle) {
            round.add(CounterId::Cpu, 0);
        } else if (lastCpu) {
            round.add(CounterId::Cpu, cpuPercent(*lastCpu, now));
        }
        pids.clear();
        for (const ProcessTimes& process : now.processes) {
            pids.push_back(process.pid);
        }
        lastCpu = std::move(now);
    }

    void readMemory(Round& round) {
        if (pids.empty()) {
            return;
        }
        if (rssTurn.take(plan.rss, round.now())) {
            if (const auto kib = parseRssAnonKib(round.read(procFiles("status")))) {
                round.add(CounterId::RssAnon, static_cast<double>(*kib) / kibInMib);
            }
        }
        if (pssTurn.take(plan.pss, round.now())) {
            std::int64_t sum = 0;
            for (const int pid : pids) {
                const auto kib = parsePssKib(round.ask(fmt::format("dumpsys meminfo {}", pid)));
                if (!kib) {
                    return; // Part of the sum would look like memory that was freed.
                }
                sum += *kib;
            }
            round.add(CounterId::Pss, static_cast<double>(sum) / kibInMib);
        }
    }

    void readGpu(Round& round) {
        if (gpuBusyTurn.take(plan.gpu, round.now())) {
            const auto gpu = parseGpuBusy(round.ask("cat /sys/class/kgsl/kgsl-3d0/gpubusy"));
            gpuBusyTurn.note(gpu.has_value());
            if (gpu && gpu->total > 0) {
                round.add(CounterId::DeviceGpu,
                          100 * static_cast<double>(gpu->busy) / static_cast<double>(gpu->total));
            }
        }
        if (gpuWorkTurn.take(plan.gpu, round.now())) {
            const std::string text = round.ask("dumpsys gpu --gpuwork");
            gpuWorkTurn.note(app.uid && hasGpuWorkTable(text));
            if (const auto work = app.uid ? parseGpuWork(text, *app.uid) : std::nullopt) {
                addGpuWork(round, *work);
            }
        }
    }

    void addGpuWork(Round& round, Nanos work) {
        const auto last = std::exchange(lastGpuWork, std::pair(round.now(), work));
        if (last && round.now() - last->first >= shortestInterval && work >= last->second) {
            round.add(CounterId::AppGpu,
                      100 * toSeconds(work - last->second) / toSeconds(round.now() - last->first));
        }
    }

    void readBatteryAndHeat(Round& round) {
        if (batteryTurn.take(plan.batteryAndHeat, round.now())) {
            const Battery battery = parseBattery(round.ask("dumpsys battery"));
            batteryTurn.note(battery.percent || battery.celsius);
            wasPowered = wasPowered || (battery.isPowered && battery.percent);
            round.add(CounterId::BatteryLevel, battery.percent);
            round.add(CounterId::BatteryTemperature, battery.celsius);
        }
        if (heatTurn.take(plan.batteryAndHeat, round.now())) {
            const Heat heat = parseHeat(round.ask("dumpsys thermalservice"));
            heatTurn.note(heat.status || heat.skin || heat.cpu);
            round.add(CounterId::SkinTemperature, heat.skin);
            round.add(CounterId::CpuTemperature, heat.cpu);
            round.add(CounterId::ThermalStatus, heat.status);
        }
    }

    /// Totals of different sources do not match, so the first that answers is kept.
    std::optional<TrafficBytes> askForTraffic(Round& round) {
        if (trafficSource) {
            return trafficSource->parse(round.ask(trafficSource->command), *app.uid);
        }
        for (const TrafficSource& source : trafficSources) {
            if (const auto bytes = source.parse(round.ask(source.command), *app.uid)) {
                trafficSource = source;
                plan.traffic = std::max(*plan.traffic, source.leastInterval);
                return bytes;
            }
        }
        return std::nullopt;
    }

    void readTraffic(Round& round) {
        if (!trafficTurn.take(plan.traffic, round.now())) {
            return;
        }
        const std::optional<TrafficBytes> bytes = app.uid ? askForTraffic(round) : std::nullopt;
        trafficTurn.note(bytes.has_value());
        if (!bytes) {
            return;
        }
        // The phone's totals fall when it restarts or drops old history.
        const TrafficBytes last = std::exchange(lastTraffic, bytes).value_or(*bytes);
        traffic.received += std::max<std::int64_t>(0, bytes->received - last.received);
        traffic.sent += std::max<std::int64_t>(0, bytes->sent - last.sent);
        round.add(CounterId::Received, static_cast<double>(traffic.received));
        round.add(CounterId::Sent, static_cast<double>(traffic.sent));
    }
};

CounterSampler::CounterSampler(AppFacts app, CounterPlan plan)
    : m_state(std::make_unique<State>(std::move(app), plan)) {}

CounterSampler::~CounterSampler() = default;

std::vector<CounterReading> CounterSampler::sample(Shell& shell, const Task& task) {
    State& state = *m_state;
    Round round(shell, task);
    try {
        if (state.plan.cpu) {
            state.readCpu(round);
        } else {
            round.read("");
        }
        state.readMemory(round);
        state.readGpu(round);
        state.readTraffic(round);
        state.readBatteryAndHeat(round);
    } catch (...) {
        state.lastCpu.reset();
        state.lastGpuWork.reset();
        state.mustList = true;
        throw;
    }
    return round.take();
}

bool CounterSampler::isAppRunning() const {
    return !m_state->pids.empty();
}

std::vector<std::string> CounterSampler::warnings() const {
    const State& state = *m_state;
    std::vector<std::string> warnings;
    const auto warnIf = [&](bool applies, std::string_view text) {
        if (applies) {
            warnings.emplace_back(text);
        }
    };
    warnIf(state.cpuTurn.isRefused(),
           "CPU and memory are not available: the phone does not let adb read the app's process.");
    warnIf(state.gpuBusyTurn.isRefused() && state.gpuWorkTurn.isRefused(),
           "GPU load is not available: the phone does not let adb read it.");
    warnIf(state.trafficTurn.isRefused(),
           "Traffic is not available: the phone does not tell the app's own.");
    warnIf(state.lastTraffic && state.app.sharesUid,
           "The traffic includes that of other packages, which share the app's user id.");
    warnIf(state.wasPowered,
           "The phone was on power, so its battery level does not show what the app drains.");
    return warnings;
}

} // namespace framelens::device
