#pragma once

#include <QWidget>

namespace framelens::ui {

class Workbench;

/// Stands in for the panes while no session is open: a drop target, and the way to the samples.
class WelcomeView : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeView(Workbench& workbench);

    /// Lights up while files are dragged over the window.
    void setDropPending(bool pending);

Q_SIGNALS:
    void importRequested();
    void recordRequested();

private:
    QWidget* m_target;
};

} // namespace framelens::ui
