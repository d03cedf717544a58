#include "src/cli/parser.h"

#include "framelens/core/error.h"
#include "framelens/core/text.h"
#include "src/cli/command_list.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace framelens::cli {
namespace {

/// CLI11 reads "[a,b]" as a list, but here it is a folder's name. No real argument holds this
/// character, so it can be put in front and taken off again.
constexpr char shield = '\0';

std::string shielded(const std::string& word) {
    return word.starts_with('[') ? shield + word : word;
}

std::string unshielded(std::string text) {
    std::erase(text, shield);
    return text;
}

std::string programName(const Command& command) {
    return command.name.empty() ? "framelens" : "framelens " + std::string(command.name);
}

void declare(CLI::App& app, const Parameter& parameter) {
    std::string names(parameter.name);
    if (!parameter.shortName.empty()) {
        names.append(",").append(parameter.shortName);
    }
    const std::string help(parameter.help);
    if (parameter.count == Parameter::Flag) {
        app.add_flag(names, help);
        return;
    }
    CLI::Option* option = app.add_option(names)->description(help);
    option->type_name(std::string(parameter.valueName));
    option->required(parameter.isRequired());
    if (parameter.isRepeated()) {
        // A repeated option takes one value each time, so that it cannot swallow a path.
        option->take_all();
        if (option->get_positional()) {
            option->expected(1, -1)->allow_extra_args();
        }
    }
}

void declare(CLI::App& app, const Command& command) {
    app.name(programName(command));
    app.description(std::string(command.summary) + ".\n");
    app.get_formatter()->label("REQUIRED", "(required)");
    app.get_formatter()->label("Positionals", "Arguments");
    app.get_formatter()->label("POSITIONALS", "Arguments");
    app.set_help_flag("-h,--help", "Print this help");
    app.allow_windows_style_options(false);
    for (const Parameter& parameter : parametersOf(command)) {
        declare(app, parameter);
    }
}

} // namespace

Arguments parseArguments(const Command& command, std::span<const std::string> words) {
    CLI::App app;
    declare(app, command);
    std::vector<std::string> reversed(words.size());
    std::transform(words.rbegin(), words.rend(), reversed.begin(), shielded);

    Arguments arguments;
    try {
        app.parse(reversed);
    } catch (const CLI::CallForHelp&) {
        arguments.set("--help", {"true"});
        return arguments;
    } catch (const CLI::ParseError& failure) {
        throw Error({.cause = unshielded(failure.what()) + ".",
                     .remedy = "See " + programName(command) + " --help."});
    }
    for (const Parameter& parameter : parametersOf(command)) {
        std::vector<std::string> values = app.get_option(std::string(parameter.name))->results();
        std::ranges::transform(values, values.begin(), unshielded);
        arguments.set(parameter.name, std::move(values));
    }
    return arguments;
}

std::string helpText(const Command& command) {
    CLI::App app;
    declare(app, command);
    // As a footer, later versions of CLI11 would wrap the example and drop its indent.
    return std::string(trimmed(app.help())) + "\n\nExample:\n  " + std::string(command.example) +
           '\n';
}

} // namespace framelens::cli
