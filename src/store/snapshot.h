#pragma once

#include "framelens/core/scratch_folder.h"

namespace framelens::store {

/// A private copy of a library that cannot be written to. SQLite cannot read a file in WAL mode
/// without making two more beside it, and an older format has to be migrated.
class Snapshot {
public:
    /// Throws Error, also if someone keeps writing to the library while it is copied.
    explicit Snapshot(const std::filesystem::path& library);

    std::filesystem::path file() const { return m_folder.path() / "library"; }

private:
    ScratchFolder m_folder;
};

} // namespace framelens::store
