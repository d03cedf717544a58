#pragma once

#include "src/app/gate/trials.h"

namespace framelens::app {

/// For Trial::obstacles. The sides are those that the trial's runs count their members in.
std::string obstaclesTo(const Rule& rule, const Trial& trial, const Side& baseline,
                        const Side& candidate);

} // namespace framelens::app
