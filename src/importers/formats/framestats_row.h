#pragma once

#include "src/importers/frames/poll_log.h"
#include "src/importers/table/header.h"

// The lines of `dumpsys gfxinfo PACKAGE framestats`.
namespace framelens::importers {

std::optional<Header> asFramestatsHeader(std::string_view line);

/// If the line names the window of the next table, puts that in `window` and returns true.
bool noteWindow(std::string_view line, std::string& window);

/// Without the part that tells a window from an earlier one of the same activity.
std::string windowTitle(std::string_view window);

/// Makes frames of the rows below one header.
class FramestatsColumns {
public:
    using Cell = std::function<std::string_view(Column)>;

    explicit FramestatsColumns(const Header& header);

    Column vsync() const { return m_vsync; }
    bool isCutOff(std::size_t cellCount) const { return cellCount <= m_tooFewCells; }
    bool isSkipped(const Cell& cell) const;

    /// None for a frame that had not been completed.
    std::optional<PolledFrame> frame(Nanos vsync, const Cell& cell, LineNumber line) const;

    /// The frame in a row that is as the phone printed it, if it holds one.
    std::optional<PolledFrame> frameIn(std::string_view row, LineNumber line) const;

private:
    std::optional<Column> m_flags;
    Column m_vsync;
    Column m_completed;
    std::optional<Column> m_presented;
    std::array<std::optional<Column>, 2> m_intervals;
    std::size_t m_tooFewCells;
};

} // namespace framelens::importers
