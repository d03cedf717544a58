#pragma once

#include "ui/state/pane.h"

class QBoxLayout;

namespace framelens::ui {

class BugReporter;
class DropEditor;
class MarkerEditor;
class PicturePanel;
class RelinkBanner;
class SessionState;
class SessionTimeline;
class Workbench;

/// A pane around the session's ruler. All have the same first lines and the same keys.
class TimelinePane : public Pane {
    Q_OBJECT

public:
    QString subtitle() const override;

protected:
    static constexpr int cardSpacing = 12;

    explicit TimelinePane(Workbench& workbench);

    Workbench& workbench() const { return m_workbench; }
    SessionState& state() const;
    MarkerEditor& markers() const { return *m_markers; }
    BugReporter& reporter() const { return *m_reporter; }

    /// The rows of a new page, which so far says what is measured, beside `choices`, and whether
    /// the video is missing. Call it once.
    QBoxLayout* beginPage(QWidget* choices);
    /// Moving, marking, playing and reviewing drops, for as long as hasCharts().
    void bindTimeline(SessionTimeline& timeline, PicturePanel& picture, DropEditor& drops);

    /// Otherwise a placeholder is on show.
    virtual bool hasCharts() const = 0;
    /// What the status bar says of the cursor.
    virtual QString hint() const = 0;
    void showHint();

    void showEvent(QShowEvent* event) override;

private:
    Workbench& m_workbench;
    MarkerEditor* m_markers;
    BugReporter* m_reporter;
    RelinkBanner* m_relink;
    PicturePanel* m_picture = nullptr;
};

} // namespace framelens::ui
