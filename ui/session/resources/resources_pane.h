#pragma once

#include "ui/session/timeline/timeline_pane.h"

#include <array>

class QPushButton;
class QStackedLayout;

namespace framelens::ui {

class FigureCard;
class ResourcesModel;

/// What a session cost the device: its counters' figures, and their tracks under the frame rate.
class ResourcesPane : public TimelinePane {
    Q_OBJECT

public:
    ResourcesPane(Workbench& workbench, DropEditor& drops);

protected:
    bool hasCharts() const override;
    QString hint() const override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeChartsPage(DropEditor& drops);
    QWidget* makeEmptyPage();
    void showPage();
    void showFigures();

    ResourcesModel* m_model;
    QStackedLayout* m_pages;
    std::array<FigureCard*, 6> m_cards{};
    QPushButton* m_choose = nullptr;
    QWidget* m_side = nullptr;
};

} // namespace framelens::ui
