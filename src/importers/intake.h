#pragma once

#include "framelens/importers/column_mapping.h"
#include "framelens/importers/unpacked.h"
#include "src/importers/archive/archive.h"

#include <map>

namespace framelens::importers {

/// What discover() does to make a file readable: unpacks it, or finds its column mapping.
class Intake {
public:
    Intake(const TableOptions* tables, Task task);

    /// Where the content of an archive or compressed file now is. Members that had to be left
    /// out are added to `skipped`. Throws Error.
    std::filesystem::path unpack(const std::filesystem::path& file, std::vector<Problem>& skipped);

    /// Whether the file is of a known format, or a table with a mapping.
    bool isCapture(const std::filesystem::path& file, const Sample& sample);

    /// Tells of a file that is no capture, if a mapping could make it one.
    void offer(const std::filesystem::path& file, const Sample& sample) const;

    /// Gives a source its mapping, and the path that people know it by.
    void finish(Source& source) const;

    const std::optional<ColumnMapping>& givenMapping() const { return m_tables.given; }
    std::shared_ptr<const Unpacked> unpacked() const { return m_unpacked; }

private:
    struct Nest {
        std::filesystem::path place;
        int depth = 0;
        std::shared_ptr<Allowance> allowance;
    };

    TableOptions m_tables;
    Task m_task;
    std::shared_ptr<Unpacked> m_unpacked = std::make_shared<Unpacked>();
    std::vector<Nest> m_nests;
    std::map<std::filesystem::path, std::shared_ptr<const ColumnMapping>> m_mappings;
};

} // namespace framelens::importers
