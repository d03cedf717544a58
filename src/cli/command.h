#pragma once

#include "framelens/core/task.h"
#include "framelens/report/pdf_renderer.h"
#include "src/cli/arguments.h"

#include <string_view>
#include <vector>

namespace framelens::cli {

class Console;

enum class Status { Done = 0, RuleFailed = 1, BadInput = 2, Inconclusive = 3, Interrupted = 130 };

/// An option if its name starts with "--", else a positional argument.
struct Parameter {
    enum Count { Flag, Optional, Required, Any, OneOrMore };

    std::string_view name;
    Count count = Optional;
    std::string_view valueName; ///< Stands for an option's value in the help.
    std::string_view help;
    std::string_view shortName;

    bool isOption() const { return name.starts_with("--"); }
    bool isRequired() const { return count == Required || count == OneOrMore; }
    bool isRepeated() const { return count == Any || count == OneOrMore; }
};

using Parameters = std::vector<Parameter>;

inline Parameters operator+(Parameters first, const Parameters& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// One run of a command.
struct Invocation {
    const Arguments& arguments;
    Console& console;
    Task task;
    report::PdfRenderer pdf;

    bool wantsJson() const { return arguments.has("--json"); }
};

struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view example;
    Parameters parameters; ///< Without --json, --library and --help, which every command takes.
    Status (*run)(const Invocation&) = nullptr; ///< Throws Error or Cancelled.
};

Command analyzeCommand();
Command importCommand();
Command listCommand();
Command showCommand();
Command editCommand();
Command removeCommand();
Command exportCommand();
Command mappingsCommand();
Command dedupCommand();
Command frameCommand();
Command timeCommand();
Command scenesCommand();
Command loadCommand();
Command runsCommand();
Command compareCommand();
Command checkCommand();
Command reportCommand();
Command scoreCommand();

} // namespace framelens::cli
