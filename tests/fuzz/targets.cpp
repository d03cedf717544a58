#include "tests/fuzz/targets.h"

#include "framelens/core/error.h"

#include <algorithm>
#include <stdexcept>

namespace framelens::test {

std::vector<FuzzTarget> fuzzTargets() {
    std::vector<FuzzTarget> targets = fileTargets();
    std::ranges::move(memoryTargets(), std::back_inserter(targets));
    return targets;
}

FuzzTarget fuzzTarget(std::string_view name) {
    const std::vector<FuzzTarget> targets = fuzzTargets();
    const auto found = std::ranges::find(targets, name, &FuzzTarget::name);
    if (found == targets.end()) {
        throw std::invalid_argument("no fuzz target is called " + std::string(name));
    }
    return *found;
}

bool accepts(const FuzzTarget& target, std::string_view input) {
    try {
        target.run(input);
        return true;
    } catch (const Error& refusal) {
        expect(!refusal.problem().cause.empty(), "a refusal gives its cause");
        return false;
    }
}

void expect(bool holds, const std::string& rule) {
    if (!holds) {
        throw std::logic_error("broken: " + rule);
    }
}

} // namespace framelens::test
