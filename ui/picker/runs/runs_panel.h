#pragma once

#include <QWidget>

class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace framelens::app {
struct RunStatistics;
}

namespace framelens::ui {

class Label;
struct Picker;

/// The runs of the scene in hand: how far the review is, each version's figures, and the list.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunsPanel(Picker& picker);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void addVersion(const app::RunStatistics& version);
    void fitFigures();

    Picker& m_picker;
    Label* m_progress;
    QPushButton* m_sheet;
    QScrollArea* m_figures;
    QVBoxLayout* m_versions;
};

} // namespace framelens::ui
