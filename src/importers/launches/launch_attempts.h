#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

// Follows each package in a log from being started to being displayed, or not.
namespace framelens::importers {

/// The package whose activity "START u0 {cmp=com.example/.Main}" asks for.
std::optional<std::string> packageRequestedIn(std::string_view line);

/// The package that a line says has crashed or hung.
std::optional<std::string> packageCrashedIn(std::string_view line);

class LaunchAttempts {
public:
    void requested(const std::string& package);
    void processStarted(const std::string& package);
    void crashed(const std::string& package);
    void displayed(const std::string& package, bool hasTime);

    /// Launches that gave no time. Many packages have activities that never show, so a package
    /// counts only if it crashed, or was displayed at another time.
    int failures() const;

    /// The packages that had a process started for an activity, and were never displayed.
    std::set<std::string> neverDisplayed() const;

private:
    struct History {
        bool isRequested = false;
        bool awaitsWindow = false; ///< A new process that has not been displayed yet.
        bool hadProcess = false;
        bool wasDisplayed = false;
        bool hasCrashed = false;
        int failures = 0;
    };

    std::map<std::string, History> m_packages;
};

} // namespace framelens::importers
