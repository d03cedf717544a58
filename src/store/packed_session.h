#pragma once

#include "framelens/store/library.h"
#include "src/store/columns.h"

namespace framelens::store {

/// A new session with its numbers compressed, ready to be written quickly.
class PackedSession {
public:
    PackedSession(const NewSession& source, const Task& task);

    SessionId insert(Connection& db, const Task& task) const;

private:
    const NewSession& m_source;
    std::optional<Video> m_video;
    Columns m_capture;
    Columns m_activity;
    Columns m_index;
    Columns m_folding;
    Bytes m_trace;
};

} // namespace framelens::store
