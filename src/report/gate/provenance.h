#pragma once

#include "framelens/app/gate.h"

namespace framelens::report {

std::string_view toolVersion();

/// One run that a gate read.
struct GateInput {
    std::string_view side; ///< "baseline" or "candidate".
    const SessionRecord* record = nullptr;
};

/// They point into `result`.
std::vector<GateInput> inputsOf(const app::GateResult& result);

} // namespace framelens::report
