#pragma once

#include "ui/state/pane.h"

#include <array>

class QStackedLayout;
class QToolButton;

namespace framelens::ui {

class BugReporter;
class DropEditor;
class FigureCard;
class MarkerEditor;
class RelinkBanner;
class SessionState;
class StabilityBox;
class WarningsLine;
class Workbench;

/// How smoothly a session ran: its figures, its timeline, its pictures and its markers.
class FpsPane : public Pane {
    Q_OBJECT

public:
    explicit FpsPane(Workbench& workbench);

    QString subtitle() const override;

    /// For other panes to share, so that all go through the drops together.
    DropEditor& drops() { return *m_drops; }

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeReviewPage();
    QWidget* makeFramelessPage();
    QLayout* makeFigureRow();
    QWidget* makeBottomRow();
    QToolButton* makeBottomToggle();
    void fitBottomRow();
    void bindTimeline();
    void copyCurrentDrop();
    bool hasFrames() const;
    void showReview();
    void showFigures();
    void showHint();

    Workbench& m_workbench;
    SessionState& m_state;
    MarkerEditor* m_editor;
    DropEditor* m_drops;
    BugReporter* m_reporter;
    QStackedLayout* m_pages;
    std::array<FigureCard*, 5> m_cards{};
    RelinkBanner* m_relink = nullptr;
    WarningsLine* m_warnings = nullptr;
    StabilityBox* m_stability = nullptr;
    QWidget* m_timeline = nullptr;
    QWidget* m_bottomRow = nullptr;
    QToolButton* m_bottomToggle = nullptr;
    QWidget* m_side = nullptr;
};

} // namespace framelens::ui
