#pragma once

#include "src/importers/importer.h"

#include <optional>
#include <string>
#include <vector>

namespace framelens::importers {

/// Which layer each dump in a file is of, going by the text between the dumps: an echoed command,
/// or one line of the layer list on its own.
class LayerNames {
public:
    explicit LayerNames(Faults& faults) : m_faults(faults) {}

    /// Takes a line that is no part of a dump.
    void addText(std::string_view line, LineNumber number);
    /// A dump begins here.
    void beginDump();

    /// Empty if nothing has named it.
    const std::string& current() const { return m_current; }

    /// What to do about dumps without frames.
    std::string remedy() const;

    /// Says which layers were empty, and warns if the busiest is not the whole story.
    void describe(Reading& reading) const;

private:
    std::string nameIn(std::string_view line, LineNumber number);
    void warnOfRivals(const std::vector<Stream>& streams) const;

    Faults& m_faults;
    std::string m_current;
    std::vector<std::string> m_known;  ///< Listed or asked for.
    std::vector<std::string> m_dumped; ///< Asked for.
    std::string m_lastListed;
    std::optional<std::string> m_unknownShape; ///< A warning of the first such line.
    int m_listedInARow = 0;
    bool m_isInWholeList = false; ///< After an echoed `--list`, whose lines name no dump.
};

} // namespace framelens::importers
