#include "src/app/record/folder_writers.h"

#include "framelens/core/files.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ctime>

namespace framelens::app {

namespace fs = std::filesystem;

namespace {

using Json = nlohmann::ordered_json;

Bytes bytesOf(std::string_view text) {
    return {text.begin(), text.end()};
}

/// To two decimals, and never with an exponent.
std::string cellOf(double value) {
    std::string cell = fmt::format("{:.2f}", value);
    cell.erase(cell.find_last_not_of('0') + 1);
    if (cell.ends_with('.')) {
        cell.pop_back();
    }
    return cell;
}

/// A phone that has never been told the date counts from 1970, which no import takes for one.
bool isDate(Nanos sinceEpoch) {
    return sinceEpoch > std::chrono::years(40) && sinceEpoch < std::chrono::years(120);
}

std::string dateText(Nanos sinceEpoch) {
    using namespace std::chrono;
    const sys_time<milliseconds> time(floor<milliseconds>(sinceEpoch));
    const sys_days day = floor<days>(time);
    const year_month_day date(day);
    const hh_mm_ss clock(time - day);
    return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                       clock.subseconds().count());
}

std::string timeOfDayText() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    return fmt::format("{:02}:{:02}", parts.tm_hour, parts.tm_min);
}

Json jsonOf(const Scene& scene) {
    Json json{
        {"name", scene.name}, {"start_frame", scene.startFrame}, {"end_frame", scene.endFrame}};
    if (scene.status == SceneStatus::Proposed) {
        json["confidence"] = scene.confidence;
        json["reason"] = scene.reason;
    }
    return json;
}

} // namespace

void makeEmptyFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error && fs::is_empty(folder, error)) {
        return;
    }
    if (error) {
        throw Error({.file = folder,
                     .cause = "The folder cannot be made: " + error.message() + ".",
                     .remedy = "Choose a place that you may write to."});
    }
    throw Error({.file = folder,
                 .cause = "The folder is not empty.",
                 .remedy = "Choose a new one, so that the recording overwrites nothing."});
}

Labels labelsFor(const RecordTarget& target, const device::DeviceFacts& phone,
                 const device::AppFacts& app) {
    Labels labels = target.labels;
    const auto fill = [](std::string& label, const std::string& fact) {
        label = label.empty() ? fact : label;
    };
    // Import would name it after the folder, which is long unless the user chose it.
    if (target.folder.filename().string().starts_with(app.package + "-")) {
        fill(labels.name, "Recording " + timeOfDayText());
    }
    fill(labels.app, app.package);
    fill(labels.version, app.version);
    fill(labels.device, phone.model);
    return labels;
}

CountersFile::CountersFile(const fs::path& folder) : m_file(folder / "counters.csv") {
    // A column that stays empty is passed over by import.
    std::string header = "time_s";
    for (const device::CounterName& name : device::counterNames) {
        header.append(",").append(name.column);
    }
    replaceFile(m_file, bytesOf(header + '\n'));
    m_out.open(m_file, std::ios::binary | std::ios::app);
}

void CountersFile::append(std::span<const device::CounterReading> readings, Nanos origin) {
    std::map<Nanos, std::array<std::string, device::counterNames.size()>> rows;
    for (const device::CounterReading& reading : readings) {
        if (const Nanos time = reading.time - origin; time >= m_latest) {
            rows[time].at(static_cast<std::size_t>(reading.id)) = cellOf(reading.value);
        }
    }
    std::string text;
    for (const auto& [time, cells] : rows) {
        text += fmt::format("{:.3f}", toSeconds(time));
        for (const std::string& cell : cells) {
            text.append(",").append(cell);
        }
        text += '\n';
        m_latest = time;
    }
    if (!m_out.write(text.data(), std::ssize(text)).flush()) {
        throw Error({.file = m_file,
                     .cause = "The file cannot be written.",
                     .remedy = "Check that its disk has room."});
    }
}

void writeSessionJson(const fs::path& folder, const SessionDescription& description) {
    Json json = Json::object();
    const auto put = [&](const char* key, const auto& value) {
        if (!value.empty()) {
            json[key] = value;
        }
    };
    const Labels& labels = description.labels;
    put("name", labels.name);
    put("app", labels.app);
    put("version", labels.version);
    put("device", labels.device);
    put("scenario", labels.scenario);
    put("tags", labels.tags);
    if (description.profile) {
        json["profile"] = std::string(profileName(*description.profile));
    }
    if (description.refreshHz) {
        json["refresh_hz"] = *description.refreshHz;
    }
    put("capture", description.capture);
    put("video", description.video);
    if (description.started && isDate(*description.started)) {
        json["started"] = dateText(*description.started);
    }
    for (const auto& [part, offset] : description.offsets) {
        json["offsets_s"][part] = toSeconds(offset);
    }
    for (const Scene& scene : description.scenes) {
        json["scenes"].push_back(jsonOf(scene));
    }
    put("warnings", description.warnings);
    replaceFile(folder / "session.json",
                bytesOf(json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'));
}

} // namespace framelens::app
