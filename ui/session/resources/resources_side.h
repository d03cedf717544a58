#pragma once

#include <QScrollArea>

namespace framelens::ui {

class LevelsCard;
class PicturePanel;
class ResourcesModel;
class SessionState;

/// The right of the Resources pane: the large picture, the levels at the cursor, and how the
/// measured range ends against how it begins.
class ResourcesSide : public QScrollArea {
    Q_OBJECT

public:
    ResourcesSide(SessionState& state, const ResourcesModel& model, PicturePanel* picture);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void showLevels();
    void fitPicture();

    SessionState& m_state;
    const ResourcesModel& m_model;
    PicturePanel* m_picture;
    LevelsCard* m_levels;
};

} // namespace framelens::ui
