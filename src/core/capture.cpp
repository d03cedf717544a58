#include "framelens/core/capture.h"

namespace framelens {

std::string_view profileName(Profile profile) {
    return profile == Profile::Game ? "game" : "app";
}

std::optional<Profile> profileNamed(std::string_view name) {
    for (const Profile profile : {Profile::Game, Profile::App}) {
        if (profileName(profile) == name) {
            return profile;
        }
    }
    return std::nullopt;
}

TimeRange Stream::span() const {
    if (isSampled()) {
        const Nanos end = fpsReadings.times.empty() ? samplingStart : fpsReadings.times.back();
        return {samplingStart, lost.empty() ? end : std::max(end, lost.back().end)};
    }
    TimeRange span{ends.front() - frameTimes.front(), ends.back()};
    if (!lost.empty()) {
        span = {std::min(span.start, lost.front().start), std::max(span.end, lost.back().end)};
    }
    return span;
}

} // namespace framelens
