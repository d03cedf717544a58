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
    update();
}

void LivePicture::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colors().surface);
    painter.drawRoundedRect(rect(), theme::cornerRadius, theme::cornerRadius);

    const QRectF all = rect().marginsRemoved(QMargins() + theme::grid);
    QRectF beside = all;
    beside.setRight(m_readout->x() - theme::grid);
    if (m_screenshot.isNull()) {
        painter.setPen(theme::colors().dim);
        painter.drawText(beside, Qt::AlignCenter | Qt::TextWordWrap, m_whyNone);
        return;
    }
    // An upright picture stands beside the readout; a wide one lies as far under it as it can.
    const bool isUpright = m_screenshot.height() > m_screenshot.width();
    QRectF target = fitted(m_screenshot.size(), isUpright ? beside : all);
    if (!isUpright) {
        target.moveBottom(all.bottom());
    }
    paintPicture(painter, target, m_screenshot, 0, theme::cornerRadius / 2.0);
}

} // namespace framelens::ui
