#pragma once

#include "framelens/metrics/other_tools.h"
#include "ui/state/job_queue.h"

#include <QDialog>

class QBoxLayout;

namespace framelens::ui {

class Label;
class SessionState;

/// The open session, or its selection, under other tools' definitions.
class OtherToolsDialog : public QDialog {
    Q_OBJECT

public:
    /// The session must have a frame log. The dialog deletes itself when it is closed.
    OtherToolsDialog(const SessionState& state, QWidget* parent);

private:
    void showFigures(const metrics::OtherTools& tools);
    void addCopyButton(const QString& text, const std::string& content);

    QBoxLayout* m_tables;
    QBoxLayout* m_buttons;
    Label* m_status;
    JobQueue m_measuring{JobQueue::Policy::Supersede};
};

void showOtherTools(const SessionState& state, QWidget& parent);

} // namespace framelens::ui
