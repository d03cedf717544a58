#pragma once

#include "framelens/app/gate.h"
#include "framelens/report/json.h"

#include <string>

// What a gate found, for scripts, CI dashboards and pull requests. Each records the rules, the
// inputs' fingerprints and the version of FrameLens.
namespace framelens::report {

/// Scripts rely on these keys: add to them, but never rename one.
Json gateJson(const app::GateResult& result);

/// A test case for each finding. One that is inconclusive is an error, since dashboards count a
/// skipped test as harmless; only what a rule excuses is skipped.
std::string gateJunit(const app::GateResult& result);

std::string gateMarkdown(const app::GateResult& result);

/// One page that needs no network, to keep with a release.
std::string gateHtml(const app::GateResult& result);

} // namespace framelens::report
