#include "framelens/core/error.h"

#include <utility>

namespace framelens {

std::string Problem::text() const {
    std::string place = file.string();
    if (line) {
        place += (place.empty() ? "line " : ":") + std::to_string(*line);
    }
    return (place.empty() ? "" : place + ": ") + cause + (remedy.empty() ? "" : " " + remedy);
}

Error::Error(Problem problem) : std::runtime_error(problem.text()), m_problem(std::move(problem)) {}

} // namespace framelens
