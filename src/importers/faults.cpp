#include "src/importers/faults.h"

#include "framelens/core/error.h"
#include "framelens/core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace framelens::importers {

Faults::Faults(std::filesystem::path file) : m_file(std::move(file)) {}

void Faults::refuse(std::string cause, std::string remedy) const {
    throw Error({m_file, std::nullopt, std::move(cause), std::move(remedy)});
}

void Faults::refuse(LineNumber line, std::string cause, std::string remedy) const {
    throw Error({m_file, line > 0 ? std::optional(line) : std::nullopt, std::move(cause),
                 std::move(remedy)});
}

void Faults::warn(std::string sentence) {
    if (std::ranges::find(m_sentences, sentence) == m_sentences.end()) {
        m_sentences.push_back(std::move(sentence));
    }
}

void Faults::count(const LineFault& fault, LineNumber line) {
    const auto tally = std::ranges::find(m_tallies, fault, &Tally::fault);
    if (tally == m_tallies.end()) {
        m_tallies.push_back({fault, line, 1});
    } else {
        ++tally->count;
    }
}

std::vector<std::string> Faults::warnings() const {
    std::vector<std::string> warnings = m_sentences;
    for (const auto& [fault, firstLine, count] : m_tallies) {
        const std::string where =
            fmt::format(", {}on line {}", count == 1 ? "" : "the first ", firstLine);
        warnings.push_back(fmt::format("{} {} {}{}.", fault.action, countText(count, fault.noun),
                                       fault.reason, firstLine > 0 ? where : ""));
    }
    return warnings;
}

} // namespace framelens::importers
