#pragma once

#include <QWidget>

class QButtonGroup;
class QPushButton;
class QSlider;

namespace framelens::ui {

class Label;
class Viewport;
class Workbench;

/// Chooses which frames count as the same and are folded in the strip.
class DedupBar : public QWidget {
    Q_OBJECT

public:
    explicit DedupBar(Workbench& workbench);

Q_SIGNALS:
    /// "All frames" was chosen, or a mode again.
    void unfoldedChanged(bool unfolded);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* addChoice(int id, const QString& name, const QString& text, const QString& tip);
    void choose(int id);
    void applyComparison();
    void showThreshold(int percent);
    void refresh();

    Viewport& m_view;
    QButtonGroup* m_choices;
    Label* m_thresholdText;
    QSlider* m_threshold;
    QPushButton* m_fullSize;
    bool m_unfolded = false;
};

} // namespace framelens::ui
