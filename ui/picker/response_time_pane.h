#pragma once

#include "ui/state/pane.h"

#include <memory>

class QBoxLayout;
class QStackedLayout;
class QToolButton;

namespace framelens::ui {

class Banner;
class FrameStrip;
class LoadChart;
class RelinkBanner;
class SceneColumn;
class Workbench;
struct Picker;

/// Times what happens in a video: step through its frames, and mark where scenes start and end.
/// It also shows how a scene, a filmstrip or a trace loads.
class ResponseTimePane : public Pane {
    Q_OBJECT

public:
    explicit ResponseTimePane(Workbench& workbench);
    ~ResponseTimePane() override;

    QString subtitle() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* makeFrameColumn();
    QWidget* makeTransport();
    QToolButton* commandButton(Command command, const QString& icon, const QString& name);
    void bindSteps();
    void bindScenes();
    void bindSearches();
    void bindLoad();
    void refresh();
    void arrange();
    bool hasPictures() const;
    bool hasRuns() const;
    /// Whether a scene is selected that a search could take as its example.
    bool hasExample() const;
    void updateHint();

    std::unique_ptr<Picker> m_picker;
    QStackedLayout* m_pages;
    QWidget* m_content;
    RelinkBanner* m_relink;
    Banner* m_warnings;
    FrameStrip* m_strip;
    LoadChart* m_chart;
    SceneColumn* m_sceneColumn;
    /// Widgets that are on show only in some of the pane's three forms.
    QWidgetList m_forVideo;
    QWidgetList m_forPicking;
    QWidgetList m_forLoad;
    QWidget* m_screenshots = nullptr;
};

} // namespace framelens::ui
