#pragma once

#include "ui/session/drops/bug_sheet.h"
#include "ui/state/picture_loader.h"

namespace framelens::ui {

/// Puts a bug report on the clipboard as one picture, as plain text and as HTML.
class BugReporter : public QObject {
public:
    BugReporter(Workbench& workbench, QObject* parent);

    /// Without a drop, it is about the selection or else all that is in view.
    void copy(QWidget& chart, const std::optional<app::Drop>& drop);

private:
    void awaitPicture(Nanos moment, TimeRange subject);
    void takePicture(int number);
    void finish();
    void abandon();

    Workbench& m_workbench;
    PictureLoader m_loader;
    BugSheet m_sheet;
    std::optional<int> m_awaited;
    JobQueue m_jobs{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
