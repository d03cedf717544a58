#pragma once

#include "framelens/core/figures.h"
#include "src/cli/command.h"

#include <span>

namespace framelens::cli {

/// The options of printMeasured().
Parameters measuringParameters();

struct RunNumber {
    std::size_t run = 1;
    std::size_t count = 1;
};

/// Measures a session as the options say, without storing them, and prints the result.
void printMeasured(const Invocation& call, Session session, const Task& task,
                   std::optional<RunNumber> number = {}, std::span<const SceneLoad> loads = {});

} // namespace framelens::cli
