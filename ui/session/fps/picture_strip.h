#pragma once

#include "ui/charts/timeline_row.h"
#include "ui/state/picture_loader.h"

namespace framelens::ui {

class SessionState;

/// A row of thumbnails. Each slot is a fixed stretch of session time, so a pan slides the same
/// pictures along. One taken far from its slot is faded.
class PictureStrip : public TimelineRow {
    Q_OBJECT

public:
    explicit PictureStrip(Workbench& workbench);

protected:
    void paintContent(QPixmap& canvas) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showSession();
    void takePicture(int number);

    SessionState& m_state;
    PictureLoader m_loader;
    QSize m_shape;
    bool m_knowsShape = false;
};

} // namespace framelens::ui
