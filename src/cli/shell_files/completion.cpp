#include "framelens/cli/shell_files.h"
#include "src/cli/command_list.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::cli {
namespace {

constexpr const char* bashScript = R"(# bash completion for framelens
_framelens() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}}
    local command='' words='' index
    for ((index = 1; index < COMP_CWORD; index++)); do
        case ${{COMP_WORDS[index]}} in
        --library) ((index++)) ;;
        -*) ;;
        *) command=${{COMP_WORDS[index]}} && break ;;
        esac
    done
    if [[ $word == -* ]]; then
        case $command in
{options}        *) words='--library --version --help' ;;
        esac
    else
        case "$command $before" in
{values}        ' --library') ;;
        ' '*) words='{commands}' ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _framelens framelens
)";

constexpr const char* zshScript = R"(#compdef framelens
local context state state_descr line
local -A opt_args
local -a names=(
{commands})
_arguments -C '--library[The library]:file:_files' --version --help '1: :->first' '*:: :->rest'
case $state in
first) _describe command names; _files ;;
rest)
    case $words[1] in
{options}    *) _files ;;
    esac ;;
esac
)";

/// "game app" for an option whose value is written "game|app"; else empty.
std::string choicesOf(const Parameter& parameter) {
    std::string choices(parameter.valueName);
    std::ranges::replace(choices, '|', ' ');
    return choices == parameter.valueName ? "" : choices;
}

/// For use between single quotes, as a description.
std::string zshText(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '\'') {
            escaped += "'\\'";
        } else if (std::string_view("[]:\\").find(c) != std::string_view::npos) {
            escaped += '\\';
        }
        escaped += c;
    }
    return escaped;
}

std::string zshOption(const Parameter& parameter) {
    std::string value;
    if (parameter.count != Parameter::Flag) {
        const std::string choices = choicesOf(parameter);
        value = fmt::format(":{}:{}", zshText(parameter.valueName),
                            choices.empty() ? "_files" : "(" + choices + ")");
    }
    return fmt::format("        '{}{}[{}]{}' \\\n", parameter.isRepeated() ? "*" : "",
                       parameter.name, zshText(parameter.help), value);
}

} // namespace

std::string bashCompletion() {
    std::string names;
    std::string options;
    std::string values;
    for (const Command& command : commands()) {
        names += fmt::format("{} ", command.name);
        std::string own;
        for (const Parameter& parameter : parametersOf(command)) {
            if (parameter.isOption()) {
                own += fmt::format("{} ", parameter.name);
            }
            if (const std::string choices = choicesOf(parameter); !choices.empty()) {
                values += fmt::format("        '{} {}') words='{}' ;;\n", command.name,
                                      parameter.name, choices);
            }
        }
        options += fmt::format("        {}) words='{}--help' ;;\n", command.name, own);
    }
    return fmt::format(bashScript, fmt::arg("commands", names), fmt::arg("options", options),
                       fmt::arg("values", values));
}

std::string zshCompletion() {
    std::string names;
    std::string options;
    for (const Command& command : commands()) {
        names += fmt::format("    '{}:{}'\n", command.name, zshText(command.summary));
        options += fmt::format("    {}) _arguments \\\n", command.name);
        for (const Parameter& parameter : parametersOf(command)) {
            if (parameter.isOption()) {
                options += zshOption(parameter);
            }
        }
        options += "        --help '*:file:_files' ;;\n";
    }
    return fmt::format(zshScript, fmt::arg("commands", names), fmt::arg("options", options));
}

} // namespace framelens::cli
