#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace framelens::test {

/// Feeds any bytes to one parser. It may throw Error; any other exception is a finding.
struct FuzzTarget {
    std::string name;
    std::function<void(std::string_view)> run;
};

/// Captures in each format, the parts of a session folder, archives and mapped tables.
std::vector<FuzzTarget> fileTargets();

/// Rules, queries, a phone's replies, and what the library stores compressed.
std::vector<FuzzTarget> memoryTargets();

/// Throws std::invalid_argument for an unknown name.
FuzzTarget fuzzTarget(std::string_view name);

std::vector<FuzzTarget> fuzzTargets();

/// Runs a target; false if it refused the input.
bool accepts(const FuzzTarget& target, std::string_view input);

/// Throws std::logic_error unless it holds.
void expect(bool holds, const std::string& rule);

} // namespace framelens::test
