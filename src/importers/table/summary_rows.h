#pragma once

#include "framelens/core/time.h"
#include "src/importers/table/cells.h"
#include "src/importers/table/header.h"

#include <string_view>
#include <vector>

namespace framelens::importers {

/// Tells frames from the sums and averages that a spreadsheet's user puts below them, whatever
/// their label.
class SummaryRows {
public:
    explicit SummaryRows(Column frameTime);

    /// Whether the frame time is the sum of those so far, or the row has a label or nothing where
    /// the frames have their number or time.
    bool isSuspect(const Cells& row, Nanos frameTime) const;

    /// Whether `rest`, the text below a suspect row, holds no more frames.
    bool endsTable(std::string_view rest, char separator) const;

    void learn(const Cells& frame, Nanos frameTime);

private:
    bool isMisfit(const Cells& row) const;

    std::vector<Column> m_numbered; ///< Columns left of the frame time that hold only numbers.
    std::size_t m_frames = 0;
    double m_totalSeconds = 0;
};

} // namespace framelens::importers
