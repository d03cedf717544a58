#include "src/report/words.h"

#include "framelens/core/text.h"
#include "framelens/importers/importers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace framelens::report {

std::string_view kindName(app::Subject::Kind kind) {
    constexpr std::array<std::string_view, 3> names{"session", "marker", "scene"};
    return names.at(static_cast<std::size_t>(kind));
}

std::vector<const app::Side*> sidesOf(std::span<const app::Comparison> comparisons) {
    std::vector<const app::Side*> sides;
    for (const app::Comparison& comparison : comparisons) {
        if (sides.empty()) {
            sides.push_back(comparison.baseline.get());
        }
        sides.push_back(comparison.candidate.get());
    }
    return sides;
}

std::vector<std::string> warningsOf(std::span<const app::Comparison> comparisons) {
    std::vector<std::string> warnings;
    for (const app::Comparison& comparison : comparisons) {
        for (const std::string& warning : comparison.warnings) {
            if (std::ranges::find(warnings, warning) == warnings.end()) {
                warnings.push_back(warning);
            }
        }
    }
    return warnings;
}

std::string titleOf(const Labels& labels) {
    return labels.app.empty() ? labels.name : joined({labels.app, labels.version}, " ");
}

std::string refreshText(double hz, std::string_view source) {
    return fmt::format("{} Hz ({})", std::round(hz * 100) / 100,
                       source == "user"      ? "as set"
                       : source == "capture" ? "from capture"
                                             : "estimated");
}

std::string capturedText(double share) {
    // Rounded down, so that a capture with a hole never reads 100%.
    return share < 1 ? numberText(std::floor(share * 1000) / 10, 1) + "% captured" : "";
}

std::string conditionsText(const SessionRecord& record) {
    std::vector<std::string> parts{std::string(importers::formatName(record.origin.format))};
    if (const std::optional<Conditions>& conditions = record.figures.conditions) {
        parts.insert(parts.end(), {conditions->stream,
                                   refreshText(conditions->refreshHz, conditions->refreshSource),
                                   std::string(profileName(conditions->profile)) + " profile",
                                   capturedText(conditions->capturedShare)});
    }
    const auto proposed = std::ranges::count_if(record.annotations.scenes, [](const Scene& scene) {
        return scene.status == SceneStatus::Proposed && !scene.needsCheck();
    });
    if (proposed > 0) {
        parts.push_back(countText(proposed, "scene") + " as proposed, not confirmed");
    }
    if (const std::optional<double> hz = record.annotations.captureHz) {
        parts.push_back(fmt::format("filmed at {} FPS", *hz));
    }
    return joined(parts);
}

std::string excludedRangesText(const std::vector<Marker>& markers) {
    std::vector<std::string> parts;
    for (const Marker& marker : markers) {
        if (marker.excluded) {
            parts.push_back(joined({marker.name, clockText(marker.range.start, 1), "to",
                                    clockText(marker.range.end, 1)},
                                   " "));
        }
    }
    return joined(parts, "; ");
}

std::string exclusionsText(const SessionRecord& record) {
    std::vector<std::string> parts{excludedRangesText(record.annotations.markers)};
    for (const Scene& scene : record.annotations.scenes) {
        if (scene.status == SceneStatus::Excluded || scene.needsCheck()) {
            const std::string why = scene.needsCheck() ? "needs a check" : scene.reason;
            parts.push_back(scene.name + (why.empty() ? "" : " (" + why + ")"));
        }
    }
    const std::string list = joined(parts, "; ");
    return list.empty() ? "" : "Left out: " + list;
}

std::string leftOutText(const app::Row& row, const app::Comparison& comparison) {
    const auto ofSide = [](const app::Side& side, const app::Runs& runs) {
        const auto count = [](int number, const char* what) {
            return number == 0 ? "" : fmt::format("{} {}", number, what);
        };
        const std::string counts =
            joined({count(runs.missing, "missing"), count(runs.doubtful, "unchecked"),
                    count(runs.excluded, "excluded")},
                   ", ");
        return counts.empty() ? "" : side.name + ": " + counts;
    };
    return joined(
        {ofSide(*comparison.baseline, row.baseline), ofSide(*comparison.candidate, row.candidate)},
        "; ");
}

} // namespace framelens::report
