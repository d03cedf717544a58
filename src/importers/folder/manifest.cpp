#include "src/importers/folder/manifest.h"

#include "framelens/core/text.h"
#include "src/importers/folder/part_clock.h"
#include "src/importers/table/header.h"
#include "src/importers/text/line_reader.h"
#include "src/importers/text/numbers.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace framelens::importers {
namespace {

using Json = nlohmann::json;

std::string wholeText(Faults& faults) {
    LineReader lines(faults, {});
    std::string text;
    while (const auto line = lines.next()) {
        text.append(*line).push_back('\n');
        if (text.size() > LineReader::longestLine) {
            faults.refuse("The file is too large to be the description of a session.",
                          "Give it another name.");
        }
    }
    return toUtf8(text);
}

class ManifestReader {
public:
    explicit ManifestReader(Faults& faults) : m_faults(faults), m_text(wholeText(faults)) {}

    Manifest read() {
        const Json root = parse();
        if (!root.is_object()) {
            m_faults.refuse("The file does not hold a JSON object.",
                            R"(Write it as {"app": "Shop", "version": "1.2"}.)");
        }
        for (const auto& [name, value] : root.items()) {
            if (!value.is_null()) {
                readEntry(name, value);
            }
        }
        return m_manifest;
    }

private:
    Json parse() const {
        if (trimmed(m_text).empty()) {
            return Json::object();
        }
        const std::string remedy = "Check its quotes, commas and brackets.";
        try {
            return Json::parse(m_text, nullptr, true, /*ignore_comments=*/true);
        } catch (const Json::parse_error& error) {
            const std::size_t length = std::min(error.byte, m_text.size()) - 1;
            m_faults.refuse(std::ranges::count(m_text.substr(0, length), '\n') + 1,
                            "The file is not valid JSON on this line.", remedy);
        } catch (const Json::exception&) {
            m_faults.refuse("The file is not valid JSON.", remedy);
        }
    }

    void readEntry(const std::string& name, const Json& value) {
        Labels& labels = m_manifest.labels;
        const std::map<std::string, std::string*> texts{
            {"name", &labels.name},           {"app", &labels.app},
            {"version", &labels.version},     {"device", &labels.device},
            {"scenario", &labels.scenario},   {"capture", &m_manifest.captureName},
            {"video", &m_manifest.videoName},
        };
        const std::string key = nameKey(name);
        if (const auto found = texts.find(key); found != texts.end()) {
            *found->second = text(name, value);
        } else if (key == "tags") {
            m_manifest.labels.tags = textList(name, value);
        } else if (key == "warnings") {
            m_manifest.warnings = textList(name, value);
        } else if (key == "refreshhz") {
            m_manifest.choices.refreshHz = number(name, value, 1, 1000, "a rate from 1 to 1000");
        } else if (key == "profile") {
            m_manifest.choices.profile = profileNamed(asciiLower(text(name, value)));
            if (!m_manifest.choices.profile) {
                refuseValue(name, R"("game" or "app")");
            }
        } else if (key == "offsetss") {
            readOffsets(name, value);
        } else if (key == "started") {
            readStart(name, value);
        } else if (key == "scenes") {
            readScenes(name, value);
        } else {
            warnOfUnknown(name);
        }
    }

    std::vector<std::string> textList(const std::string& name, const Json& value) const {
        std::vector<std::string> list;
        // Iterating over a single value gives that value.
        for (const Json& entry : value) {
            if (std::string written = text(name, entry); !written.empty()) {
                list.push_back(std::move(written));
            }
        }
        return list;
    }

    void readStart(const std::string& name, const Json& value) {
        constexpr std::string_view wanted =
            R"(a date with its zone, such as "2026-01-31T09:30:00.250Z", or seconds since 1970)";
        const std::string written = text(name, value);
        if (const auto date = parseZonedTime(written); date && date->zone) {
            m_manifest.started = date;
        } else if (const auto nanos = parseScaled(written, '.', 9);
                   nanos && isWallClock(Nanos{*nanos})) {
            m_manifest.started = ZonedTime{Nanos{*nanos}};
        } else {
            refuseValue(name, wanted);
        }
    }

    void readScenes(const std::string& name, const Json& value) {
        constexpr std::string_view wanted =
            R"(a list such as [{"name": "Launch", "start_frame": 48, "end_frame": 131}], in which )"
            "each has a name of its own and ends after it starts";
        const auto frame = [&](const Json& scene, const char* key) {
            const double found = number(name, scene.value(key, Json()), 0, 1e9, wanted);
            if (found != std::floor(found)) {
                refuseValue(name, wanted);
            }
            return static_cast<FrameNumber>(found);
        };
        for (const Json& entry : value) {
            if (!entry.is_object() || !entry.contains("name")) {
                refuseValue(name, wanted);
            }
            Scene scene{.startFrame = frame(entry, "start_frame"),
                        .endFrame = frame(entry, "end_frame"),
                        .name = text("name", entry.at("name"))};
            if (scene.endFrame <= scene.startFrame || scene.name.empty() ||
                std::ranges::count(m_manifest.scenes, scene.name, &Scene::name) > 0) {
                refuseValue(name, wanted);
            }
            if (const Json confidence = entry.value("confidence", Json()); !confidence.is_null()) {
                scene.status = SceneStatus::Proposed;
                scene.confidence = number("confidence", confidence, 0, 1, "a number from 0 to 1");
                scene.reason = text("reason", entry.value("reason", Json("")));
            }
            m_manifest.scenes.push_back(std::move(scene));
        }
    }

    void readOffsets(const std::string& name, const Json& value) {
        if (!value.is_object()) {
            refuseValue(name, R"(an object such as {"video": -1.5})");
        }
        Offsets& offsets = m_manifest.offsets;
        const std::map<std::string, std::optional<Nanos>*> parts{
            {"screenshots", &offsets.screenshots}, {"video", &offsets.video},
            {"markers", &offsets.markers},         {"counters", &offsets.counters},
            {"layouts", &offsets.layouts},         {"traffic", &offsets.traffic}};
        for (const auto& [part, seconds] : value.items()) {
            if (const auto found = parts.find(nameKey(part)); found == parts.end()) {
                warnOfUnknown(part);
            } else if (!seconds.is_null()) {
                *found->second =
                    fromSeconds(number(part, seconds, -4e9, 4e9, "a number of seconds"));
            }
        }
    }

    std::string text(const std::string& name, const Json& value) const {
        if (value.is_string()) {
            return std::string(trimmed(value.get_ref<const std::string&>()));
        }
        if (!value.is_number()) {
            refuseValue(name, "text in quotes");
        }
        return numberAsWritten(name, value);
    }

    /// Version 1.10 is not version 1.1, which is all that the parsed number remembers.
    std::string numberAsWritten(const std::string& name, const Json& value) const {
        const std::string_view all = m_text;
        const std::size_t colon = all.find(':', all.find('"' + name + '"'));
        if (colon != all.npos) {
            const std::string_view rest = trimmed(all.substr(colon + 1));
            const std::string_view written = rest.substr(0, rest.find_first_not_of("0123456789."));
            if (parseNumber(written, '.') == value.get<double>()) {
                return std::string(written);
            }
        }
        return value.dump();
    }

    double number(const std::string& name, const Json& value, double least, double most,
                  std::string_view wanted) const {
        std::optional<double> found;
        if (value.is_number()) {
            found = value.get<double>();
        } else if (value.is_string()) {
            found = parseNumber(text(name, value), '.');
        }
        if (!found || *found < least || *found > most) {
            refuseValue(name, wanted);
        }
        return *found;
    }

    [[noreturn]] void refuseValue(const std::string& name, std::string_view wanted) const {
        m_faults.refuse("The value of " + quotedExcerpt(name) + " cannot be used.",
                        "Make it " + std::string(wanted) + ".");
    }

    void warnOfUnknown(const std::string& name) const {
        m_faults.warn("The key " + quotedExcerpt(name) + " is not known, and was ignored.");
    }

    Faults& m_faults;
    std::string m_text;
    Manifest m_manifest;
};

} // namespace

Manifest readManifest(Faults& faults) {
    return ManifestReader(faults).read();
}

} // namespace framelens::importers
