#pragma once

#include "ui/session/timeline/timeline_pane.h"

#include <array>

class QStackedLayout;
class QPushButton;

namespace framelens::ui {

class FigureCard;
class StabilityBox;
class WarningsLine;

/// How smoothly a session ran: its figures, its timeline, its pictures and its markers.
class FpsPane : public TimelinePane {
    Q_OBJECT

public:
    explicit FpsPane(Workbench& workbench);

    /// For other panes to share, so that all go through the drops together.
    DropEditor& drops() { return *m_drops; }

protected:
    bool hasCharts() const override;
    QString hint() const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeReviewPage();
    QWidget* makeFramelessPage();
    QLayout* makeFigureRow();
    QWidget* makeBottomRow();
    QPushButton* makeBottomToggle();
    void fitBottomRow();
    void showReview();
    void showFigures();

    DropEditor* m_drops;
    QStackedLayout* m_pages;
    std::array<FigureCard*, 5> m_cards{};
    WarningsLine* m_warnings = nullptr;
    StabilityBox* m_stability = nullptr;
    QWidget* m_bottomRow = nullptr;
    QPushButton* m_bottomToggle = nullptr;
    QWidget* m_side = nullptr;
};

} // namespace framelens::ui
