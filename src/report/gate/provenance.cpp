#include "src/report/gate/provenance.h"

namespace framelens::report {

std::string_view toolVersion() {
    return FRAMELENS_VERSION;
}

std::vector<GateInput> inputsOf(const app::GateResult& result) {
    std::vector<GateInput> inputs;
    const auto add = [&](std::string_view name, const app::Side& side) {
        for (const app::Member& member : side.members) {
            inputs.push_back({name, &member.record});
        }
    };
    if (result.baseline) {
        add("baseline", *result.baseline);
    }
    add("candidate", *result.candidate);
    return inputs;
}

} // namespace framelens::report
