#include "src/importers/table/summary_rows.h"

#include "src/importers/text/line_reader.h"
#include "src/importers/text/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelens::importers {
namespace {

bool startsWithDigit(std::string_view cell) {
    return !cell.empty() && isDigit(cell.front());
}

} // namespace

SummaryRows::SummaryRows(Column frameTime) : m_numbered(frameTime) {
    std::iota(m_numbered.begin(), m_numbered.end(), Column{0});
}

bool SummaryRows::isSuspect(const Cells& row, Nanos frameTime) const {
    constexpr std::size_t framesForAPattern = 5;
    // Tight, so that a freeze of 1,000 ms after 60 frames of 16.666 is not taken for their sum.
    constexpr double tolerance = 1e-5;
    return m_frames >= framesForAPattern &&
           (std::abs(toSeconds(frameTime) - m_totalSeconds) < tolerance * m_totalSeconds ||
            isMisfit(row));
}

bool SummaryRows::isMisfit(const Cells& row) const {
    const auto hasNumber = [&](Column column) { return startsWithDigit(row[column]); };
    if (m_numbered.empty() || hasNumber(m_numbered.front())) {
        return false;
    }
    const std::string_view first = row[m_numbered.front()];
    return isMissing(first) ? std::ranges::none_of(m_numbered, hasNumber)
                            : !parseNumber(first, '.');
}

bool SummaryRows::endsTable(std::string_view rest, char separator) const {
    constexpr std::size_t linesToLookAt = 200;
    constexpr std::size_t mostSummaries = 12;
    std::size_t summaries = 0;
    Cells row;
    for (const std::string_view line : firstLines(rest, linesToLookAt)) {
        row.split(line, separator);
        const bool mayBeFrame = row.filledSize() > 0 && std::ranges::any_of(line, isDigit);
        if (mayBeFrame && (!isMisfit(row) || ++summaries > mostSummaries)) {
            return false;
        }
    }
    return true;
}

void SummaryRows::learn(const Cells& frame, Nanos frameTime) {
    constexpr std::size_t framesToStudy = 100;
    m_totalSeconds += toSeconds(frameTime);
    if (++m_frames <= framesToStudy || isMisfit(frame)) {
        std::erase_if(m_numbered, [&](Column column) { return !startsWithDigit(frame[column]); });
    }
}

} // namespace framelens::importers
