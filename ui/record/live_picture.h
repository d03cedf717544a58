#pragma once

#include "framelens/app/record.h"

#include <QWidget>

namespace framelens::ui {

class ReadoutView;
struct LiveScene;

/// The latest screenshot, beside or under the HUD's readout of the latest frames.
class LivePicture : public QWidget {
public:
    explicit LivePicture(app::RecordedPictures pictures);

    void setScene(const LiveScene& scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isWide() const { return m_screenshot.width() > m_screenshot.height(); }

    QString m_whyNone;
    QImage m_screenshot;
    ReadoutView* m_readout;
};

} // namespace framelens::ui
