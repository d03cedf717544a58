#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

class QWidget;

namespace framelens::ui {

class Workbench;

/// Edits the labels of many sessions at once, as one step of undo.
class LabelEditor : public QObject {
    Q_OBJECT

public:
    LabelEditor(Workbench& workbench, QWidget* parent);
    /// Waits until every edit is saved.
    ~LabelEditor() override;

    /// Opens a dialog. A field that is not touched leaves each session's label as it is.
    void ask(std::vector<SessionId> ids);

private:
    struct Change {
        SessionId id{};
        Labels before;
        Labels after;
    };
    class Step;

    void save(const std::vector<Change>& changes);

    Workbench& m_workbench;
    QWidget* m_parent;
    JobQueue m_saving{JobQueue::Policy::Append};
};

} // namespace framelens::ui
