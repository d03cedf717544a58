#pragma once

#include "framelens/app/gate.h"
#include "src/app/gate/trials.h"

namespace framelens::app {

Finding judge(const Rule& rule, const Trial& trial, Date today);

} // namespace framelens::app
