#include "ui/picker/scene_row.h"

#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QListWidget>
#include <QPainter>

namespace framelens::ui {
namespace {

constexpr int rowGap = 4;
constexpr int cardHeight = SceneRow::height - rowGap;
constexpr int tileGap = 3;
constexpr int lineHeight = 19;

QSize tileSize(QSizeF shape) {
    return shape.scaled(40, 42, Qt::KeepAspectRatio).toSize();
}

bool has(const Scene* scene, SceneStatus status) {
    return scene && scene->status == status;
}

QColor colorOf(Tone tone) {
    const theme::Colors& colors = theme::colors();
    return tone == Tone::Warning ? colors.warning : tone == Tone::Good ? colors.good : colors.dim;
}

void paintCard(QPainter& painter, const QStyleOptionViewItem& option, bool isDashed) {
    const theme::Colors& colors = theme::colors();
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
    painter.setPen(isDashed ? QPen(theme::withAlpha(colors.dim, 0.5), 1, Qt::DashLine) : Qt::NoPen);
    painter.setBrush(isSelected ? colors.selected : isHovered ? colors.raised : colors.surface);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -rowGap - 0.5),
                            theme::cornerRadius, theme::cornerRadius);
}

void paintPictures(QPainter& painter, const SceneRow& row, const QRect& area) {
    QRectF tile({}, tileSize(row.shape));
    tile.moveCenter({area.left() + theme::grid + tile.width() / 2, area.top() + cardHeight / 2.0});
    painter.setOpacity(has(row.scene, SceneStatus::Excluded) ? 0.4 : 1);
    for (const QImage& picture : row.pictures) {
        const QRectF target =
            picture.isNull() ? tile : fitted(turned(picture.size(), row.quarterTurns), tile);
        paintPicture(painter, target, picture, row.quarterTurns, 3);
        tile.translate(tile.width() + tileGap, 0);
    }
    painter.setOpacity(1);
}

} // namespace

QRect SceneRow::titleRect(const QRect& row) const {
    const int left = 2 * (theme::grid + tileSize(shape).width()) + tileGap;
    return {row.left() + left, row.top() + cardHeight / 2 - lineHeight, row.width() - left - 10,
            lineHeight};
}

void SceneRow::paint(QPainter& painter, const QStyleOptionViewItem& option) const {
    const bool isExcluded = has(scene, SceneStatus::Excluded);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintCard(painter, option, has(scene, SceneStatus::Proposed));
    paintPictures(painter, *this, option.rect);

    const QRect top = titleRect(option.rect);
    const QString time = isTimed(scene) ? millisText(scene->responseTime()) : QString();
    QFont font = theme::font(theme::TextSize::Body, QFont::Medium);
    painter.setFont(font);
    painter.setPen(isExcluded ? theme::colors().dim : theme::colors().text);
    const QFontMetrics metrics = painter.fontMetrics();
    const int titleWidth = top.width() - metrics.horizontalAdvance(time) - theme::grid;
    // Recordings' names tend to differ at their ends.
    painter.drawText(top, Qt::AlignVCenter, metrics.elidedText(title, Qt::ElideMiddle, titleWidth));
    font.setStrikeOut(isExcluded);
    painter.setFont(font);
    painter.drawText(top, Qt::AlignVCenter | Qt::AlignRight, time);

    painter.setFont(theme::font(theme::TextSize::Small));
    painter.setPen(colorOf(status.tone));
    painter.drawText(top.translated(0, lineHeight), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(status.text, Qt::ElideRight, top.width()));
    painter.restore();
}

void setUpForSceneRows(QListWidget& list) {
    list.setUniformItemSizes(true);
    list.setMouseTracking(true);
    list.setVerticalScrollMode(QListWidget::ScrollPerPixel);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setMinimumHeight(SceneRow::height);
}

void setRowCount(QListWidget& list, int count) {
    while (list.count() > count) {
        delete list.takeItem(list.count() - 1);
    }
    while (list.count() < count) {
        list.addItem(QString());
    }
}

void SceneRow::describe(QListWidgetItem& item) const {
    const QString frames =
        scene ? QObject::tr("Frames %1 to %2").arg(scene->startFrame).arg(scene->endFrame)
              : QString();
    item.setText(title);
    item.setData(Qt::AccessibleDescriptionRole, status.text);
    item.setToolTip(plainTip(QStringList{title, status.text, frames}.join('\n').trimmed()));
}

} // namespace framelens::ui
