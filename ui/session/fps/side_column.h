#pragma once

#include <QWidget>

namespace framelens::ui {

class CursorPicture;
class EntryField;
class Label;
class MarkerEditor;
class SessionState;
class ValuesCard;
class Workbench;

/// The right of the FPS pane: the large picture, the values at the cursor and, when the picture
/// leaves room, more of the current figures.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    SideColumn(Workbench& workbench, MarkerEditor& editor);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeCaptionRow();
    QWidget* makeOffsetRow();
    void showPicture();
    void showOffset();
    void setOffset(const QString& seconds);
    void showMoment();
    void showFigures();
    void arrange();

    SessionState& m_state;
    MarkerEditor& m_editor;
    CursorPicture* m_picture;
    Label* m_description;
    EntryField* m_offset;
    QWidget* m_captionRow;
    QWidget* m_offsetRow;
    ValuesCard* m_moment;
    ValuesCard* m_figures;
};

} // namespace framelens::ui
