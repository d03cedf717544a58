#pragma once

#include "ui/state/picture_loader.h"

#include <QWidget>

namespace framelens::ui {

class LoadState;

/// The current screenshot of a filmstrip or a trace, beside the last, which progress leads to.
class ScreenshotStage : public QWidget {
    Q_OBJECT

public:
    ScreenshotStage(Workbench& workbench, LoadState& state);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QString captionOf(FrameNumber screenshot) const;
    void refresh();

    Workbench& m_workbench;
    LoadState& m_state;
    PictureLoader m_pictures;
};

} // namespace framelens::ui
