#pragma once

#include "framelens/core/session.h"
#include "src/cli/command.h"

// Groups of options that several commands take.
namespace framelens::cli {

/// --name, --app, --app-version, --device, --scenario and --tag.
Parameters labelParameters();

/// Sets the labels that were given, and adds the tags.
void applyLabels(const Arguments& arguments, Labels& labels);

/// --stream, --profile and --refresh.
Parameters choiceParameters();

/// Sets the choices that were given; "auto" leaves one to the capture again. Throws Error.
Choices choicesFor(const Arguments& arguments, const Session& session);

/// --from and --to.
Parameters rangeParameters();

/// The part of a stream that was asked for, if any. Throws Error if no frame ends in it.
std::optional<TimeRange> rangeOf(const Arguments& arguments, const Stream& stream);

/// Throws Error if one of `parameters` was given for a session that is only a video.
void requireFrameLog(const Arguments& arguments, const Parameters& parameters,
                     const Session& session);

/// --format and --map.
Parameters formatParameters();

/// What those ask for, as the engine takes it. Throws Error.
std::string formatOf(const Arguments& arguments);

/// Throws Error unless the parameter is a possible frame number.
FrameNumber frameNumberOf(const Arguments& arguments, std::string_view name);

/// The furthest from 0 that a time on the command line may be.
inline constexpr double maxSeconds = 1e9;

} // namespace framelens::cli
