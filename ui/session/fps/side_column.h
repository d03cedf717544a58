#pragma once

#include <QWidget>

namespace framelens::ui {

class CursorPicture;
class DropPanel;
class Label;
class MarkerEditor;
class SessionState;
class ValuesCard;
class Workbench;

/// The right of the FPS pane: the large picture, the worst drops and, as they leave room, the
/// values at the cursor and more of the current figures.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    SideColumn(Workbench& workbench, MarkerEditor& editor, DropPanel* drops);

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
    DropPanel* m_drops;
    ValuesCard* m_moment;
    ValuesCard* m_figures;
};

} // namespace framelens::ui
