#pragma once

#include <QWidget>

namespace framelens::ui {

class DropPanel;
class MarkerEditor;
class PicturePanel;
class SessionState;
class ValuesCard;
class Workbench;

/// The right of the FPS pane: the large picture, the worst drops and, as they leave room, the
/// values at the cursor and more of the current figures.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    SideColumn(Workbench& workbench, MarkerEditor& editor, PicturePanel* picture, DropPanel* drops);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showMoment();
    void showFigures();
    void arrange();

    SessionState& m_state;
    MarkerEditor& m_editor;
    PicturePanel* m_picture;
    DropPanel* m_drops;
    ValuesCard* m_moment;
    ValuesCard* m_figures;
};

} // namespace framelens::ui
