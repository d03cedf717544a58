#pragma once

#include "framelens/app/record.h"

#include <QWidget>

namespace framelens::ui {

class ReadoutView;
struct LiveScene;

/// The latest screenshot, beside the HUD's readout of the latest frames.
class LivePicture : public QWidget {
public:
    explicit LivePicture(app::RecordedPictures pictures);

    void setScene(const LiveScene& scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_whyNone;
    QImage m_screenshot;
    ReadoutView* m_readout;
};

} // namespace framelens::ui
