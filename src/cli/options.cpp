#include "src/cli/options.h"

#include "framelens/app/reported.h"
#include "framelens/app/review.h"
#include "framelens/app/video_frames.h"
#include "framelens/core/error.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

namespace framelens::cli {
namespace {

struct LabelOption {
    std::string_view name;
    std::string Labels::* field;
    std::string_view help;
};

constexpr std::array<LabelOption, 5> labelOptions{{
    {"--name", &Labels::name, "The session's name"},
    {"--app", &Labels::app, "The app or game"},
    {"--app-version", &Labels::version, "Its version"},
    {"--device", &Labels::device, "What it ran on"},
    {"--scenario", &Labels::scenario, "What was done in it"},
}};

template <typename T, typename Read>
void applyChoice(const Arguments& arguments, std::string_view name, std::optional<T>& choice,
                 Read read) {
    if (arguments.text(name) == "auto") {
        choice.reset();
    } else if (arguments.has(name)) {
        choice = read(name);
    }
}

} // namespace

Parameters labelParameters() {
    Parameters parameters;
    for (const LabelOption& option : labelOptions) {
        parameters.push_back({option.name, Parameter::Optional, "TEXT", option.help});
    }
    parameters.push_back({"--tag", Parameter::Any, "TEXT", "A tag; repeat it for several"});
    return parameters;
}

void applyLabels(const Arguments& arguments, Labels& labels) {
    for (const LabelOption& option : labelOptions) {
        labels.*option.field = arguments.text(option.name).value_or(labels.*option.field);
    }
    const std::vector<std::string> tags = arguments.texts("--tag");
    labels.tags.insert(labels.tags.end(), tags.begin(), tags.end());
}

Parameters choiceParameters() {
    return {{"--stream", Parameter::Optional, "TEXT", "The stream whose name contains this"},
            {"--profile", Parameter::Optional, "game|app",
             "Read a still screen as a freeze, or as idle time"},
            {"--refresh", Parameter::Optional, "HZ", "The display's refresh rate"}};
}

Choices choicesFor(const Arguments& arguments, const Session& session) {
    requireFrameLog(arguments, choiceParameters(), session);
    Choices choices = session.annotations.choices;
    applyChoice(arguments, "--stream", choices.stream, [&](std::string_view name) {
        return app::findStream(*app::framesOf(session), *arguments.text(name));
    });
    applyChoice(arguments, "--profile", choices.profile, [&](std::string_view name) {
        return arguments.choice(name, profileNamed, "game or app");
    });
    applyChoice(arguments, "--refresh", choices.refreshHz, [&](std::string_view name) {
        return arguments.number(name, app::minRefreshHz, app::maxRefreshHz);
    });
    return choices;
}

Parameters rangeParameters() {
    return {{"--from", Parameter::Optional, "SECONDS", "Measure only from this session time"},
            {"--to", Parameter::Optional, "SECONDS", "Measure only up to this session time"}};
}

std::optional<TimeRange> rangeOf(const Arguments& arguments, const Stream& stream) {
    const std::optional<double> from = arguments.number("--from", 0, maxSeconds);
    const std::optional<double> to = arguments.number("--to", 0, maxSeconds);
    if (!from && !to) {
        return std::nullopt;
    }
    if (from && to && *to <= *from) {
        arguments.refuse("--to", "a time after --from");
    }
    const TimeRange span = stream.span();
    const TimeRange range{from ? fromSeconds(*from) : span.start, to ? fromSeconds(*to) : span.end};
    if (!range.overlaps(span)) {
        throw Error({.cause = "That range lies outside the capture.",
                     .remedy = fmt::format("The stream runs from {:.3f} to {:.3f} s.",
                                           toSeconds(span.start), toSeconds(span.end))});
    }
    return range;
}

void requireFrameLog(const Arguments& arguments, const Parameters& parameters,
                     const Session& session) {
    for (const Parameter& parameter : parameters) {
        if (!app::hasFrames(session) && arguments.has(parameter.name)) {
            throw Error({.file = session.origin.path,
                         .cause = std::string(app::whyNoFrames(session)),
                         .remedy = fmt::format("Leave out {}.", parameter.name)});
        }
    }
}

Parameters formatParameters() {
    return {{"--format", Parameter::Optional, "ID", "Read captures as this format"},
            {"--map", Parameter::Any, "ROLE=COLUMN",
             "Read a table's column as frame_time_ms, timestamp_s, fps, draw_ms or counter"}};
}

std::string formatOf(const Arguments& arguments) {
    std::string mapping;
    for (const std::string& assignment : arguments.texts("--map")) {
        if (assignment.find('=') == std::string::npos) {
            throw Error({.cause = "--map \"" + assignment + "\" does not say what the column is.",
                         .remedy = "Give a role and a column, as in --map frame_time_ms=Delta."});
        }
        mapping += assignment + "\n";
    }
    if (!mapping.empty() && arguments.has("--format")) {
        throw Error({.cause = "--map and --format each say how to read a file.",
                     .remedy = "Leave one out."});
    }
    return arguments.text("--format").value_or(mapping);
}

FrameNumber frameNumberOf(const Arguments& arguments, std::string_view name) {
    return static_cast<FrameNumber>(
        arguments.integer(name, 0, std::numeric_limits<FrameNumber>::max()).value());
}

} // namespace framelens::cli
