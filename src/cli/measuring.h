#pragma once

#include "framelens/core/figures.h"
#include "src/cli/command.h"

namespace framelens::app {
struct Population;
}

namespace framelens::cli {

/// The options of printMeasured().
Parameters measuringParameters();

struct RunNumber {
    std::size_t run = 1;
    std::size_t count = 1;
};

/// Measures a session as the options say, without storing them, and prints the result.
/// `stored` gives the saved loads, which are scored if there is a `population`.
void printMeasured(const Invocation& call, Session session, const Task& task,
                   std::optional<RunNumber> number = {}, const SessionRecord& stored = {},
                   const app::Population* population = nullptr);

} // namespace framelens::cli
