#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

namespace framelens {

/// Something that the user can put right. Both texts are whole sentences.
struct Problem {
    std::filesystem::path file; ///< Empty when no file is at fault.
    std::optional<std::size_t> line;
    std::string cause;
    std::string remedy;

    /// "file:line: Cause. Remedy."
    std::string text() const;
};

/// What every engine call throws for bad input; any other exception but Cancelled is a bug.
class Error : public std::runtime_error {
public:
    explicit Error(Problem problem);

    const Problem& problem() const { return m_problem; }

private:
    Problem m_problem;
};

/// Thrown out of an engine call whose Task was stopped. The call has changed nothing.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "Cancelled."; }
};

} // namespace framelens
