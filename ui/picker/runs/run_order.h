#pragma once

#include "framelens/app/runs.h"

#include <map>

namespace framelens::ui {

/// Puts runs least certain first, and then holds them still: a run keeps the place that it got on
/// arriving, whatever a person decides about it, until a search proposes it differently.
class RunOrder {
public:
    std::vector<app::Run> arranged(const std::string& baseName, const std::vector<app::Run>& runs);

private:
    using Key = std::pair<SessionId, std::string>;

    std::map<Key, app::Run> m_onArrival;
};

} // namespace framelens::ui
