#pragma once

#include <QWidget>

namespace framelens::ui {

class CursorPicture;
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
    void showPicture();
    void showMoment();
    void showFigures();
    void arrange();

    SessionState& m_state;
    MarkerEditor& m_editor;
    CursorPicture* m_picture;
    Label* m_description;
    QWidget* m_captionRow;
    QWidget* m_controls;
    ValuesCard* m_moment;
    ValuesCard* m_figures;
};

} // namespace framelens::ui
