#pragma once

#include "ui/session/drops/bug_sheet.h"
#include "ui/state/picture_loader.h"

namespace framelens::ui {

class DropEditor;

/// Puts a bug report on the clipboard as one picture, as plain text and as HTML.
class BugReporter : public QObject {
public:
    BugReporter(Workbench& workbench, DropEditor& editor, QObject* parent);

    /// About the selection, else the current drop if it is in view, else all that is in view.
    void copy(QWidget& chart);

private:
    void awaitPicture(Nanos moment);
    void takePicture(int number);
    void finish();
    void abandon();

    Workbench& m_workbench;
    DropEditor& m_editor;
    PictureLoader m_loader;
    BugSheet m_sheet;
    std::optional<int> m_awaited;
    JobQueue m_jobs{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
