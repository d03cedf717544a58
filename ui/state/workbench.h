#pragma once

#include "ui/state/library_state.h"
#include "ui/state/scene_finder.h"
#include "ui/state/session_state.h"
#include "ui/state/status.h"
#include "ui/state/video_analyser.h"

namespace framelens::ui {

class CompareState;

/// All the state of one window. It outlives the widgets, which take it by reference.
class Workbench {
public:
    explicit Workbench(std::shared_ptr<store::Library> library);
    ~Workbench();

    /// For jobs only: no widget calls it on the GUI thread.
    const std::shared_ptr<store::Library>& store() const { return m_store; }

    Status& status() { return m_status; }
    LibraryState& library() { return m_library; }
    SessionState& session() { return m_session; }
    Viewport& view() { return m_session.view(); }
    VideoAnalyser& analyser() { return m_analyser; }
    SceneFinder& finder() { return m_finder; }
    CompareState& comparing() { return *m_comparing; }

    /// Names the session to open once the list is read; otherwise the newest is.
    void prefer(SessionId id) { m_preferred = id; }

private:
    void followLibrary();

    std::shared_ptr<store::Library> m_store;
    SessionId m_preferred{};
    Status m_status;
    LibraryState m_library;
    SessionState m_session;
    VideoAnalyser m_analyser;
    SceneFinder m_finder{*this};
    std::unique_ptr<CompareState> m_comparing;
};

} // namespace framelens::ui
