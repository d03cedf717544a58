#include "src/importers/formats/framestats_row.h"

#include "framelens/core/text.h"
#include "src/importers/text/encoding.h"
#include "src/importers/text/numbers.h"

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr auto npos = std::string_view::npos;

/// 0 for anything else, such as the INT64_MAX of a time that is not known yet.
std::int64_t wholeNumber(const FramestatsColumns::Cell& cell, std::optional<Column> column) {
    return column ? parseScaled(cell(*column), '.', 0).value_or(0) : 0;
}

} // namespace

std::optional<Header> asFramestatsHeader(std::string_view line) {
    if (nameKey(line).find("intendedvsync") == npos) {
        return std::nullopt;
    }
    Header header(line);
    if (!header.has("intendedvsync") || !header.has("framecompleted")) {
        return std::nullopt;
    }
    return header;
}

bool noteWindow(std::string_view line, std::string& window) {
    if (line.find("ViewRootImpl@") != npos) {
        window = toUtf8(trimmed(line.substr(0, line.find("(visibility"))));
    } else if (line.starts_with("Window: ") && window.empty()) {
        window = toUtf8(trimmed(line.substr(line.find(' '))));
    } else {
        return false;
    }
    return true;
}

std::string windowTitle(std::string_view window) {
    return std::string(window.substr(0, window.find("/android.view.ViewRootImpl")));
}

FramestatsColumns::FramestatsColumns(const Header& header)
    : m_flags(header.find({"flags"})),
      m_vsync(header.find({"intendedvsync"}).value()),
      m_completed(header.find({"framecompleted"}).value()),
      m_presented(header.find({"displaypresenttime"})),
      m_intervals{header.find({"frameinterval"}), header.find({"framestarttime"})},
      m_tooFewCells(std::min(std::max(m_vsync, m_completed) + 1, header.size() - 1)) {}

bool FramestatsColumns::isSkipped(const Cell& cell) const {
    constexpr int skippedFlag = 8;
    return (wholeNumber(cell, m_flags) & skippedFlag) != 0;
}

std::optional<PolledFrame> FramestatsColumns::frame(Nanos vsync, const Cell& cell,
                                                    LineNumber line) const {
    PolledFrame frame{
        .id = vsync, .completed = Nanos{wholeNumber(cell, m_completed)}, .line = line};
    if (vsync <= 0ns || frame.completed < vsync) {
        return std::nullopt;
    }
    // The newest rows hold times from the ring's previous lap, and some devices write garbage.
    if (const Nanos time{wholeNumber(cell, m_presented)};
        time > vsync && time - frame.completed < 250ms) {
        frame.presented = time;
    }
    // Many builds swap the labels of the interval and the start time, so size decides.
    for (const auto column : m_intervals) {
        if (const Nanos value{wholeNumber(cell, column)}; value >= 1ms && value <= 1s) {
            frame.period = value;
            break;
        }
    }
    return frame;
}

std::optional<PolledFrame> FramestatsColumns::frameIn(std::string_view row, LineNumber line) const {
    std::vector<std::string_view> cells;
    for (std::size_t at = 0; at <= row.size(); at += cells.back().size() + 1) {
        cells.push_back(row.substr(at, row.find_first_of(",;\t", at) - at));
    }
    const Cell cell = [&](Column column) {
        return column < cells.size() ? trimmed(cells[column]) : std::string_view();
    };
    if (isCutOff(cells.size()) || isSkipped(cell)) {
        return std::nullopt;
    }
    return frame(Nanos{wholeNumber(cell, m_vsync)}, cell, line);
}

} // namespace framelens::importers
