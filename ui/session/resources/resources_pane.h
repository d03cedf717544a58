#pragma once

#include "ui/state/pane.h"

#include <array>

class QPushButton;
class QStackedLayout;

namespace framelens::ui {

class DropEditor;
class FigureCard;
class MarkerEditor;
class RelinkBanner;
class ResourcesModel;
class SessionState;
class Workbench;

/// What a session cost the device: its counters' figures, and their tracks under the frame rate.
class ResourcesPane : public Pane {
    Q_OBJECT

public:
    ResourcesPane(Workbench& workbench, DropEditor& drops);

    QString subtitle() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeChartsPage();
    QWidget* makeEmptyPage();
    void bindCommands();
    bool hasCounters() const;
    void showPage();
    void showFigures();
    void showHint();

    Workbench& m_workbench;
    SessionState& m_state;
    DropEditor& m_drops;
    MarkerEditor* m_editor;
    ResourcesModel* m_model;
    QStackedLayout* m_pages;
    std::array<FigureCard*, 6> m_cards{};
    QPushButton* m_choose = nullptr;
    RelinkBanner* m_relink = nullptr;
    QWidget* m_timeline = nullptr;
    QWidget* m_side = nullptr;
};

} // namespace framelens::ui
