#pragma once

#include "ui/state/picture_loader.h"

#include <QListView>

namespace framelens::ui {

class DropEditor;
class SessionState;

/// The drops, worst first, each with its picture. Only the rows on show cost anything.
class DropList : public QListView {
public:
    static constexpr int rowHeight = 54;

    DropList(Workbench& workbench, DropEditor& editor);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Delegate;

    void showCurrent();
    void wantPictures();

    SessionState& m_state;
    DropEditor& m_editor;
    PictureLoader m_loader;
    std::optional<int> m_followed;
};

} // namespace framelens::ui
