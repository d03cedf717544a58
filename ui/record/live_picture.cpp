#include "ui/record/live_picture.h"

#include "ui/record/live_scene.h"
#include "ui/theme/theme.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/readout_view.h"

#include <QBoxLayout>
#include <QPainter>

namespace framelens::ui {
namespace {

QString whyNoPicture(app::RecordedPictures pictures) {
    using enum app::RecordedPictures;
    return pictures == None    ? QObject::tr("No pictures are taken.")
           : pictures == Video ? QObject::tr("The screen recording arrives at the end.")
                               : QObject::tr("No screenshot yet.");
}

} // namespace

LivePicture::LivePicture(app::RecordedPictures pictures)
    : m_whyNone(whyNoPicture(pictures)), m_readout(new ReadoutView) {
    setAccessibleName(tr("Latest screenshot"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + theme::grid);
    column->addWidget(m_readout, 0, Qt::AlignTop | Qt::AlignRight);
}

void LivePicture::setScene(const LiveScene& scene) {
    m_readout->setReadout(scene.readout);
    m_screenshot = scene.screenshot;
    m_readout->setSpread(isWide() ? width() - 2 * theme::grid : 0);
    update();
}

void LivePicture::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colors().surface);
    painter.drawRoundedRect(rect(), theme::cornerRadius, theme::cornerRadius);

    QRectF room = rect().marginsRemoved(QMargins() + theme::grid);
    if (isWide()) {
        room.setTop(m_readout->geometry().bottom() + theme::grid);
    } else {
        room.setRight(m_readout->x() - theme::grid);
    }
    if (m_screenshot.isNull()) {
        painter.setPen(theme::colors().dim);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, m_whyNone);
    } else {
        paintPicture(painter, fitted(m_screenshot.size(), room), m_screenshot, 0,
                     theme::cornerRadius / 2.0);
    }
}

} // namespace framelens::ui
