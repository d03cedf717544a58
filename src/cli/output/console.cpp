#include "src/cli/output/console.h"

#include "framelens/core/error.h"
#include "src/cli/output/printable.h"

#include <fmt/core.h>
#include <unistd.h>

#include <iostream>

namespace framelens::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds quietStart{300};
constexpr std::chrono::milliseconds redrawInterval{100};
constexpr int barWidth = 30;
constexpr int progressWidth = barWidth + 7;

} // namespace

Console::Console(std::ostream& out, std::ostream& err)
    : m_out(out),
      m_err(err),
      m_onTerminal(&err == &std::cerr && isatty(STDERR_FILENO) != 0),
      m_nextProgress(Clock::now() + quietStart) {}

Console::~Console() {
    clearProgress();
}

void Console::print(std::string_view text) {
    clearProgress();
    if (!(m_out << text << std::flush)) {
        throw Error({.cause = "The result could not be written to standard output.",
                     .remedy = "Check that its disk is not full."});
    }
}

void Console::note(std::string_view message) {
    clearProgress();
    m_err << printable(message) + "\n";
}

void Console::warn(std::string_view message) {
    note("warning: " + std::string(message));
}

void Console::warn(const std::vector<std::string>& messages) {
    for (const std::string& message : messages) {
        warn(message);
    }
}

void Console::error(std::string_view message) {
    note("error: " + std::string(message));
}

void Console::showProgress(double fraction) {
    if (!m_onTerminal || Clock::now() < m_nextProgress) {
        return;
    }
    const std::string bar(static_cast<std::size_t>(fraction * barWidth), '#');
    m_err << fmt::format("\r[{:<{}}] {:3.0f}%", bar, barWidth, 100 * fraction) << std::flush;
    m_progressShown = true;
    m_nextProgress = Clock::now() + redrawInterval;
}

void Console::clearProgress() {
    if (m_progressShown) {
        m_err << '\r' << std::string(progressWidth, ' ') << '\r' << std::flush;
        m_progressShown = false;
    }
}

} // namespace framelens::cli
