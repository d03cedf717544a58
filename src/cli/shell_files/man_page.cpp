#include "framelens/cli/shell_files.h"
#include "src/cli/command_list.h"

#include <fmt/core.h>

namespace framelens::cli {
namespace {

constexpr const char* opening = R"(.TH FRAMELENS 1 "" "FrameLens {}" "User Commands"
.SH NAME
framelens \- measure the smoothness and response time of apps and games
.SH SYNOPSIS
.B framelens
[\fB\-\-library\fR \fIFILE\fR] [\fIPATH\fR...]
.br
.B framelens
\fICOMMAND\fR [\fIARGUMENT\fR...]
.SH DESCRIPTION
FrameLens turns frame logs into charts, times launches from screen recordings, and compares
versions. Without a command it opens its window and imports the paths; given only a library, it
opens that. The commands need no display.
.SH OPTIONS
Every command takes these, and \fB\-\-help\fR.
{}.SH COMMANDS
)";

constexpr const char* closing = R"(.SH EXIT STATUS
.TP
0
Done, or passed.
.TP
1
A rule of \fBcheck\fR failed.
.TP
2
Bad input or usage.
.TP
3
\fBcheck\fR is inconclusive.
.TP
130
Cancelled with Ctrl+C.
.SH FILES
.TP
.I ~/.local/share/framelens/library.framelens
The library, unless \fB\-\-library\fR, FRAMELENS_LIBRARY or XDG_DATA_HOME says otherwise.
.SH SEE ALSO
The manual, in
.I share/doc/framelens
below the prefix that FrameLens is installed in.
)";

std::string roff(std::string_view text) {
    std::string escaped = "\\&"; // So that a leading full stop is no request.
    for (const char c : text) {
        switch (c) {
        case '\\':
            escaped += "\\e";
            break;
        case '-':
            escaped += "\\-";
            break;
        case '\'':
            escaped += "\\(aq";
            break;
        default:
            escaped += c;
        }
    }
    return escaped;
}

std::string entries(const Parameters& parameters) {
    std::string text;
    for (const Parameter& parameter : parameters) {
        const std::string alias =
            parameter.shortName.empty() ? "" : roff(parameter.shortName) + ", ";
        text += fmt::format(".TP\n\\fB{}{}\\fR \\fI{}\\fR\n{}.\n", alias, roff(parameter.name),
                            roff(parameter.valueName), roff(parameter.help));
    }
    return text;
}

std::string usage(const Command& command) {
    std::string text(command.name);
    for (const Parameter& parameter : command.parameters) {
        if (!parameter.isOption()) {
            const std::string word =
                std::string(parameter.name) + (parameter.isRepeated() ? "..." : "");
            text += parameter.isRequired() ? " " + word : " [" + word + "]";
        }
    }
    return text;
}

} // namespace

std::string manPage() {
    std::string page = fmt::format(opening, FRAMELENS_VERSION, entries(parametersOf({})));
    for (const Command& command : commands()) {
        page +=
            fmt::format(".SS {}\n{}.\n{}.PP\nExample: {}\n", roff(usage(command)),
                        roff(command.summary), entries(command.parameters), roff(command.example));
    }
    return page + closing;
}

} // namespace framelens::cli
