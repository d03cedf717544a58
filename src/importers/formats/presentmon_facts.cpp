#include "src/importers/formats/presentmon_facts.h"

#include <array>

namespace framelens::importers {
namespace {

struct KnownFact {
    std::string_view key;
    std::string_view name;
};

constexpr std::array<KnownFact, 14> knownFacts{{
    {"gpu", "GPU"},
    {"cpu", "CPU"},
    {"processor", "CPU"},
    {"os", "OS"},
    {"motherboard", "Motherboard"},
    {"systemram", "Memory"},
    {"gpumemorymb", "GPU memory (MB)"},
    {"driverpackage", "Driver"},
    {"basedriverversion", "Driver"},
    {"resolution", "Resolution"},
    {"gamename", "Game"},
    {"creationdate", "Date"},
    {"creationtime", "Time"},
    {"comment", "Comment"},
}};

/// FrameView's columns, then those of PresentMon's capture application.
constexpr std::array<Sensor, 23> sensors{{
    {"cpuutil", "cpu_pct"},
    {"gpu0util", "gpu_pct"},
    {"cpupackagetempc", "cpu_temp_c"},
    {"gpu0tempc", "gpu_temp_c"},
    {"cpupackagepowerw", "cpu_power_w"},
    {"pcatpowertotalw", "gpu_power_w"},
    {"nvpwrwapi", "gpu_power_w"},
    {"amdpwrwapi", "gpu_power_w"},
    {"cpuclkmhz", "cpu_clock_mhz"},
    {"gpu0clkmhz", "gpu_clock_mhz"},
    {"gpu0memclkmhz", "gpu_memory_clock_mhz"},
    {"gpu1util", "gpu1_pct"},
    {"gpu1tempc", "gpu1_temp_c"},
    {"batterypercentage", "battery_pct"},
    {"batterydrainratew", "battery_drain_w"},
    {"cpuutilization", "cpu_pct"},
    {"gpuutilization", "gpu_pct"},
    {"cputemperature", "cpu_temp_c"},
    {"gputemperature", "gpu_temp_c"},
    {"cpupower", "cpu_power_w"},
    {"gpupower", "gpu_power_w"},
    {"cpufrequency", "cpu_clock_mhz"},
    {"gpufrequency", "gpu_clock_mhz"},
}};

std::string_view toolOf(const Header& header, bool hasCommentFacts) {
    if (hasCommentFacts) {
        return "CapFrameX";
    }
    if (header.has("gpu0clkmhz") || (header.has("gpu") && header.has("resolution"))) {
        return "FrameView";
    }
    if (header.has("motherboard")) {
        return "OCAT";
    }
    if (header.has("msbetweenappstart")) {
        return "PresentMon 2.3.1 or later";
    }
    return header.has("msbetweenpresents") ? "PresentMon, 1.x columns" : "PresentMon, 2.x columns";
}

} // namespace

std::span<const Sensor> presentMonSensors() {
    return sensors;
}

void addPresentMonToolFacts(std::span<const std::string_view> above, const Header& header,
                            Reading& reading) {
    const auto isFact = [](std::string_view line) {
        return line.find("//") <= 1 && line.find('=') != line.npos;
    };
    reading.addFact("Written by", toolOf(header, std::ranges::any_of(above, isFact)));
    for (std::string_view line : above) {
        if (!isFact(line)) {
            continue;
        }
        // A spreadsheet pads these lines with separators, and may quote them.
        line = line.substr(0, line.find_last_not_of(",;\t\"") + 1);
        const std::size_t equals = line.find('=');
        const std::string key = nameKey(line.substr(0, equals));
        if (const auto known = std::ranges::find(knownFacts, key, &KnownFact::key);
            known != knownFacts.end()) {
            reading.addFact(known->name, line.substr(equals + 1));
        }
    }
}

void addPresentMonRowFacts(const TableReader& table, Reading& reading) {
    for (const KnownFact& known : knownFacts) {
        if (const auto column = table.header().find({known.key})) {
            reading.addFact(known.name, table.text(*column));
        }
    }
}

} // namespace framelens::importers
