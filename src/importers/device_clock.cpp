#include "framelens/importers/device_clock.h"

#include "src/importers/text/numbers.h"

namespace framelens::importers {
namespace {

std::string_view factOf(const Session& session, std::string_view name) {
    const std::vector<Fact>& facts = session.origin.facts;
    const auto found = std::ranges::find(facts, name, &Fact::name);
    return found == facts.end() ? std::string_view() : found->value;
}

} // namespace

bool isOnMonotonicClock(const Session& session) {
    return factOf(session, clockFact) == monotonicClock;
}

std::optional<Nanos> bootTimeAtOrigin(const Session& session) {
    if (!session.capture || !session.capture->clockOrigin) {
        return std::nullopt;
    }
    const Nanos origin = *session.capture->clockOrigin;
    if (factOf(session, clockFact) == bootClock) {
        return origin;
    }
    const auto asleep = parseScaled(factOf(session, asleepFact), '.', 6);
    if (isOnMonotonicClock(session) && asleep) {
        return origin + Nanos{*asleep};
    }
    return std::nullopt;
}

} // namespace framelens::importers
