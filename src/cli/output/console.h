#pragma once

#include <chrono>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace framelens::cli {

/// Where a command speaks: results on one stream, everything else on the other.
class Console {
public:
    Console(std::ostream& out, std::ostream& err);
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// A result, as it is. Throws Error if it cannot be written.
    void print(std::string_view text);

    /// Each of these is one line, and is made printable.
    void note(std::string_view message);
    void warn(std::string_view message);
    void warn(const std::vector<std::string>& messages);
    void error(std::string_view message);

    /// Shown only on a terminal, and only once the work has lasted a moment.
    void showProgress(double fraction);

private:
    void clearProgress();

    std::ostream& m_out;
    std::ostream& m_err;
    bool m_onTerminal;
    bool m_progressShown = false;
    std::chrono::steady_clock::time_point m_nextProgress;
};

} // namespace framelens::cli
