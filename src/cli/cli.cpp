#include "framelens/cli/cli.h"

#include "framelens/core/error.h"
#include "framelens/core/spelling.h"
#include "src/cli/command_list.h"
#include "src/cli/interrupt.h"
#include "src/cli/library_access.h"
#include "src/cli/output/console.h"
#include "src/cli/output/table.h"
#include "src/cli/parser.h"

#include <algorithm>

namespace framelens::cli {
namespace {

std::string overview() {
    Table table;
    for (const Command& command : commands()) {
        table.addRow({std::string(command.name), std::string(command.summary)});
    }
    return "FrameLens measures the smoothness and response time of apps and games.\n\n"
           "Usage:\n"
           "  framelens [--library FILE] [PATH...]  Open the window, and import the paths\n"
           "  framelens LIBRARY                     Open the window on that library\n"
           "  framelens COMMAND [ARGUMENT...]       Run a command; each has its own --help\n"
           "  framelens --version\n\n"
           "Commands:\n" +
           table.text("  ") +
           "\nExample:\n"
           "  framelens analyze capture.csv --json\n";
}

[[noreturn]] void refuseWord(const std::string& word) {
    const auto distance = [&](const Command& command) { return editDistance(word, command.name); };
    const Command& nearest = *std::ranges::min_element(commands(), {}, distance);
    throw Error({.cause = "\"" + word + "\" is neither a command nor a file or folder.",
                 .remedy = distance(nearest) <= std::max(word.size(), nearest.name.size()) / 2
                               ? "Did you mean \"" + std::string(nearest.name) + "\"?"
                               : "Check the path, or see framelens --help."});
}

/// Where the command's name would be: the options that every command takes may come before it.
std::size_t firstWordIndex(std::span<const std::string> words) {
    std::size_t index = 0;
    while (index < words.size() && words[index].starts_with('-') && words[index] != "--") {
        index += words[index] == "--library" ? 2 : 1;
    }
    return index;
}

Outcome withoutCommand(std::span<const std::string> words, Console& console) {
    const Arguments arguments = parseArguments(
        {.parameters = {{"PATH", Parameter::Any}, {"--version", Parameter::Flag}}}, words);
    const std::vector<std::string> paths = arguments.texts("PATH");
    if (arguments.has("--version")) {
        console.print("FrameLens " FRAMELENS_VERSION "\n");
        return static_cast<int>(Status::Done);
    }
    if (arguments.has("--help") || arguments.text("PATH") == "help") {
        console.print(overview());
        return static_cast<int>(Status::Done);
    }
    if (!paths.empty() && !pathExists(paths.front())) {
        refuseWord(paths.front());
    }
    // As a file manager opens a .framelens file, which is a library or a bundle.
    if (paths.size() == 1 && !arguments.has("--library") &&
        store::Library::recognises(paths.front())) {
        return WindowRequest{.library = paths.front()};
    }
    return WindowRequest{.library = libraryFile(arguments), .paths = {paths.begin(), paths.end()}};
}

Status runCommand(const Command& command, std::span<const std::string> words, Console& console,
                  const report::PdfRenderer& pdf) {
    const Arguments arguments = parseArguments(command, words);
    if (arguments.has("--help")) {
        console.print(helpText(command));
        return Status::Done;
    }
    const InterruptWatch interrupt;
    const Task task(interrupt.token(), [&](double fraction) { console.showProgress(fraction); });
    return command.run({arguments, console, task, pdf});
}

Outcome dispatch(std::vector<std::string> words, Console& console, const report::PdfRenderer& pdf) {
    if (const std::size_t index = firstWordIndex(words); index < words.size()) {
        const auto command = std::ranges::find(commands(), words[index], &Command::name);
        if (command != commands().end()) {
            words.erase(words.begin() + static_cast<std::ptrdiff_t>(index));
            return static_cast<int>(runCommand(*command, words, console, pdf));
        }
    }
    return withoutCommand(words, console);
}

} // namespace

Outcome run(std::span<const std::string> arguments, std::ostream& out, std::ostream& err,
            const report::PdfRenderer& pdf) {
    Console console(out, err);
    try {
        return dispatch({arguments.begin(), arguments.end()}, console, pdf);
    } catch (const Cancelled& cancelled) {
        console.note(cancelled.what());
        return static_cast<int>(Status::Interrupted);
    } catch (const Error& error) {
        console.error(error.what());
    } catch (const std::bad_alloc&) {
        console.error(
            "There is not enough memory. Close other programs, or use a shorter capture.");
    } catch (const std::exception& bug) {
        console.error(std::string("FrameLens itself has failed: ") + bug.what());
    }
    return static_cast<int>(Status::BadInput);
}

} // namespace framelens::cli
