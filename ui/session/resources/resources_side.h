#pragma once

#include <QScrollArea>

namespace framelens::ui {

class CursorPicture;
class Label;
class ResourcesModel;
class SessionState;
class ValuesCard;
class Workbench;

/// The right of the Resources pane: the large picture, the levels at the cursor, and how the
/// measured range ends against how it begins.
class ResourcesSide : public QScrollArea {
    Q_OBJECT

public:
    ResourcesSide(Workbench& workbench, const ResourcesModel& model);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void showMoment();
    void showDrift();
    void fitPicture();

    SessionState& m_state;
    const ResourcesModel& m_model;
    CursorPicture* m_picture;
    Label* m_description;
    QWidget* m_controls;
    ValuesCard* m_moment;
    ValuesCard* m_drift;
};

} // namespace framelens::ui
