#pragma once

#include "framelens/core/error.h"
#include "src/store/connection.h"
#include "src/store/snapshot.h"

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace framelens::store {

/// Runs transactions on a library file, from any thread. Each has a connection to itself, so a
/// reader never waits for a writer. SQLite's failures and Damage come out as Error.
class Database {
public:
    using Work = std::function<void(Connection&)>;

    /// Creates the file and the folders above it, or migrates it. One that cannot be written to is
    /// read from a copy.
    explicit Database(const std::filesystem::path& file);

    const std::filesystem::path& file() const { return m_file; }

    void read(const Work& work);
    void write(const Work& work, const Task& task = {});
    /// As write(), for what can be worked out again. A read-only library keeps it until it closes.
    void writeDerived(const Work& work);

    const std::optional<Problem>& whyReadOnly() const { return m_whyReadOnly; }

    /// Hands freed space back to the file system now, unless someone is still reading it.
    void shrink();

private:
    void openSnapshot(Problem why);
    void transact(Transaction::Kind kind, const Work& work, const Task& task);
    void withConnection(const Work& work);
    std::unique_ptr<Connection> takeConnection();
    void giveBack(std::unique_ptr<Connection> connection);

    std::filesystem::path m_file;
    std::optional<Problem> m_whyReadOnly;
    std::optional<Snapshot> m_snapshot;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Connection>> m_idle;
};

} // namespace framelens::store
