#pragma once

#include <QDialog>

class QListWidget;

namespace framelens::ui {

class Label;
class RunDelegate;
class RunPlot;
struct Picker;

/// All runs of the scene in hand at once: their times in run order, and their first and last
/// pictures side by side, where a wrong pick stands out. Choosing a run opens it.
class RunSheet : public QDialog {
    Q_OBJECT

public:
    RunSheet(Picker& picker, QWidget& parent);

private:
    QWidget* makePlotCard();
    void refresh();
    void openRun(int place);

    Picker& m_picker;
    Label* m_progress;
    RunPlot* m_plot;
    QListWidget* m_tiles;
    RunDelegate* m_delegate;
};

} // namespace framelens::ui
