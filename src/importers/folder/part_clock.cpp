#include "src/importers/folder/part_clock.h"

#include "src/importers/frames/stream_builder.h"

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

} // namespace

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
    if (capture != nullptr && capture->clockOrigin && std::chrono::abs(given) < longestCapture) {
        const Nanos shift = given - *capture->clockOrigin;
        if (touchesCapture(shifted(extent, shift))) {
            return shift;
        }
        const auto zones = nearestZoneDifference(extent.start + shift);
        if (isWallClock(extent.start) && zones && touchesCapture(shifted(extent, shift - *zones))) {
            faults.warn("The times seem to be in another time zone than the capture's, and were "
                        "moved to match it.");
            return shift - *zones;
        }
    }
    if (isNearZero) {
        faults.warn("All the times lie outside the capture. Check their unit, or give an offset "
                    "in session.json.");
        return given;
    }
    if (!offset) {
        faults.warn("The times are on a clock that the capture does not share, so the first was "
                    "taken as the start of the session. An offset in session.json moves them.");
    }
    return std::clamp<Nanos>(given, -longestCapture, longestCapture) - extent.start;
}

} // namespace framelens::importers
