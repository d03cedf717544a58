#pragma once

#include "ui/compare/runs/loaded_run.h"
#include "ui/state/viewport.h"

class QHBoxLayout;
class QVBoxLayout;

namespace framelens::ui {

class TimelineRow;

/// What the user has chosen. It outlives a page, which is made anew whenever the runs are loaded.
struct RunsChoices {
    Viewport view;
    bool isPlaced = false; ///< The view has been given its first range and cursor.
    std::string marker;    ///< To align at; empty for the start.
    bool isStacked = false;
    bool showsDistribution = false; ///< Where there is no room for it beside the timeline.
    int slowdown = 1;
};

/// What the pages for captures and for recordings share: a title row, and the keys that zoom.
class RunsPage : public Pane {
public:
    static constexpr int leastHeight = 280;

    QString subtitle() const override { return {}; }

protected:
    RunsPage(SharedRuns loaded, RunsChoices& choices, const QString& title);

    const LoadedRuns& loaded() const { return *m_loaded; }
    const std::vector<LoadedRun>& runs() const { return m_loaded->runs; }
    RunsChoices& choices() const { return m_choices; }
    Viewport& view() const { return m_choices.view; }

    QHBoxLayout* titleRow() const { return m_titleRow; }
    QVBoxLayout* body() const { return m_body; }

    /// Asks for at least that height. What is inside adapts to the page, and never holds it open.
    void needHeight(int height);

    /// Adds a line that warns.
    void warn(const QString& text);

    /// Sets a row up for a card and a timeline without a selection.
    static TimelineRow* adopted(TimelineRow* row);

private:
    SharedRuns m_loaded;
    RunsChoices& m_choices;
    QVBoxLayout* m_body;
    QHBoxLayout* m_titleRow;
};

} // namespace framelens::ui
