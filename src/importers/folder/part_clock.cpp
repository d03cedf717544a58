#include "src/importers/folder/part_clock.h"

#include "framelens/importers/guesses.h"
#include "src/importers/frames/stream_builder.h"

#include <fmt/core.h>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

TimeRange shifted(TimeRange range, Nanos by) {
    return {range.start + by, range.end + by};
}

/// The difference between two time zones that is nearest to `gap`, if there is one that large.
std::optional<Nanos> nearestZoneDifference(Nanos gap) {
    using QuarterHours = std::chrono::duration<std::int64_t, std::ratio<900>>;
    const Nanos difference = std::chrono::round<QuarterHours>(gap);
    return std::chrono::abs(difference) <= 14h ? std::optional(difference) : std::nullopt;
}

/// The first time becomes the offset.
Nanos guessShift(const PartClock& clock, TimeRange extent, Faults& faults) {
    if (clock.offset) {
        return std::clamp<Nanos>(*clock.offset, -longestCapture, longestCapture) - extent.start;
    }
    const auto warn = [&](std::string_view guess) {
        faults.warn(
            fmt::format("The times are on a clock that the session does not share, so their "
                        "place {}: {}. Give \"started\" or an offset in session.json.",
                        guessPhrase, guess));
    };
    if (clock.guessedStart != nullptr && isWallClock(extent.start)) {
        std::optional<Nanos>& guess = *clock.guessedStart;
        if (guess && std::chrono::abs(extent.start - *guess) < longestCapture) {
            warn("they were kept in step with the folder's other dated parts");
            return -*guess;
        }
        guess = extent.start;
    }
    warn("the first was taken as the start of the session");
    return -extent.start;
}

} // namespace

PartClock PartClock::forDates(Nanos first) const {
    PartClock clock = *this;
    if (started && started->zone) {
        const Nanos local = started->utc + *started->zone;
        if (std::chrono::abs(first - local) < std::chrono::abs(first - started->utc)) {
            clock.started = ZonedTime{local};
        }
    }
    return clock;
}

bool PartClock::touchesCapture(TimeRange range) const {
    return capture == nullptr || std::ranges::any_of(capture->streams, [&](const Stream& stream) {
               return range.start <= stream.span().end && range.end >= stream.span().start;
           });
}

Nanos PartClock::shiftFor(TimeRange extent, Faults& faults) const {
    const Nanos given = offset.value_or(0ns);
    const bool isNearZero = std::chrono::abs(extent.start + given) < longestCapture;
    if (isNearZero && touchesCapture(shifted(extent, given))) {
        return given;
    }
    const bool isDated = isWallClock(extent.start) && started;
    std::optional<Nanos> origin = capture != nullptr ? capture->clockOrigin : std::nullopt;
    if (isDated) {
        origin = started->utc;
    }
    if (origin && std::chrono::abs(given) < longestCapture) {
        const Nanos shift = given - *origin;
        if (std::chrono::abs(extent.start + shift) >= longestCapture && capture == nullptr) {
            return guessShift(*this, extent, faults);
        }
        if (touchesCapture(shifted(extent, shift))) {
            return shift;
        }
        const auto zones = nearestZoneDifference(extent.start + shift);
        if (isWallClock(extent.start) && zones && touchesCapture(shifted(extent, shift - *zones))) {
            faults.warn("The times seem to be in another time zone than the capture's, and were "
                        "moved to match it.");
            return shift - *zones;
        }
        if (isDated && std::chrono::abs(extent.start + shift) < longestCapture) {
            faults.warn(
                "All the times lie outside the capture. Check \"started\" in session.json.");
            return shift;
        }
    }
    if (isNearZero) {
        faults.warn("All the times lie outside the capture. Check their unit, or give an offset "
                    "in session.json.");
        return given;
    }
    return guessShift(*this, extent, faults);
}

} // namespace framelens::importers
