#include "src/importers/launches/launch_attempts.h"

#include "src/importers/text/encoding.h"

#include <utility>

namespace framelens::importers {
namespace {

std::optional<std::string> packageAfter(std::string_view line, std::string_view words) {
    const std::size_t at = line.find(words);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = line.substr(at + words.size());
    return toUtf8(rest.substr(0, rest.find_first_of(" /,")));
}

} // namespace

std::optional<std::string> packageRequestedIn(std::string_view line) {
    return line.find("START u") == std::string_view::npos ? std::nullopt
                                                          : packageAfter(line, "cmp=");
}

std::optional<std::string> packageCrashedIn(std::string_view line) {
    if (line.find(", PID: ") != std::string_view::npos) {
        return packageAfter(line, "Process: ");
    }
    if (line.find(" <<<") != std::string_view::npos) {
        return packageAfter(line, ">>> ");
    }
    return packageAfter(line, "ANR in ");
}

void LaunchAttempts::requested(const std::string& package) {
    m_packages[package].isRequested = true;
}

void LaunchAttempts::processStarted(const std::string& package) {
    History& history = m_packages[package];
    history.failures += std::exchange(history.awaitsWindow, true) ? 1 : 0;
    history.hadProcess = true;
}

void LaunchAttempts::crashed(const std::string& package) {
    History& history = m_packages[package];
    if (history.isRequested || history.awaitsWindow) {
        ++history.failures;
        history.hasCrashed = true;
    }
    history.isRequested = history.awaitsWindow = false;
}

void LaunchAttempts::displayed(const std::string& package, bool hasTime) {
    History& history = m_packages[package];
    history.failures += hasTime ? 0 : 1;
    history.wasDisplayed = true;
    history.isRequested = history.awaitsWindow = false;
}

int LaunchAttempts::failures() const {
    int count = 0;
    for (const auto& [package, history] : m_packages) {
        if (history.wasDisplayed || history.hasCrashed) {
            count += history.failures + (history.awaitsWindow ? 1 : 0);
        }
    }
    return count;
}

std::set<std::string> LaunchAttempts::neverDisplayed() const {
    std::set<std::string> packages;
    for (const auto& [package, history] : m_packages) {
        if (history.hadProcess && !history.wasDisplayed) {
            packages.insert(package);
        }
    }
    return packages;
}

} // namespace framelens::importers
