#pragma once

#include "framelens/core/annotations.h"

#include <QWidget>

#include <map>

class QPushButton;

namespace framelens::ui {

class DropEditor;
class DropList;
class EntryField;
class Label;
class SessionState;
class Workbench;

/// "Worst drops": the list, how far the review has come, and the current drop's verdict and note.
class DropPanel : public QWidget {
    Q_OBJECT

public:
    DropPanel(Workbench& workbench, DropEditor& editor);

    /// The height that shows this many drops, or all if there are fewer.
    int heightFor(int rows) const;

Q_SIGNALS:
    void heightsChanged();
    void copyRequested();

private:
    QWidget* makeReviewBox();
    void showDrops();
    void showCurrent();

    SessionState& m_state;
    DropEditor& m_editor;
    Label* m_progress;
    Label* m_summary;
    DropList* m_list;
    Label* m_causes;
    EntryField* m_note;
    std::map<DropVerdict, QPushButton*> m_verdicts;
    QWidget* m_reviewBox = nullptr;
};

} // namespace framelens::ui
