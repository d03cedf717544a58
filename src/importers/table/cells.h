#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace framelens::importers {

/// The cells of one row. It views the line, and allocates only while rows grow longer.
class Cells {
public:
    /// Returns false if a quoted cell is still open at the end of the line; its quote is then
    /// taken as an ordinary character.
    bool split(std::string_view line, char separator);

    std::size_t size() const { return m_count; }

    /// Without the empty cells at the end.
    std::size_t filledSize() const;

    /// Without quotes or padding. Empty beyond the end of the row.
    std::string_view operator[](std::size_t index) const {
        if (index >= m_count) {
            return {};
        }
        std::string_view cell(m_text + m_starts[index], m_starts[index + 1] - m_starts[index] - 1);
        while (!cell.empty() && isPadding(cell.front())) {
            cell.remove_prefix(1);
        }
        while (!cell.empty() && isPadding(cell.back())) {
            cell.remove_suffix(1);
        }
        return cell;
    }

private:
    static bool isPadding(char c) { return static_cast<unsigned char>(c) <= ' '; }

    void splitPlain(std::string_view line, char separator);
    bool splitQuoted(std::string_view line, char separator);

    const char* m_text = nullptr;
    /// Cell i ends one character before cell i + 1 starts.
    std::vector<std::size_t> m_starts;
    std::size_t m_count = 0;
    std::string m_unquoted;
};

/// Where the quote is that closes a cell whose content starts `text`; npos if there is none.
std::size_t closingQuote(std::string_view text);

} // namespace framelens::importers
