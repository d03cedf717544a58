#include "ui/picker/scene_row.h"

#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QListWidget>
#include <QPainter>

namespace framelens::ui {
namespace {

constexpr int rowGap = 4;
constexpr int cardHeight = SceneRow::height - rowGap;
constexpr int pictureGap = 3;
constexpr int lineHeight = 19;
constexpr int tileLineHeight = 17;
constexpr int leastTileWidth = 17 * theme::grid;

QSize pictureInRow(QSizeF shape) {
    return shape.scaled(40, 42, Qt::KeepAspectRatio).toSize();
}

QSize pictureInTile(QSizeF shape) {
    return shape.scaled(128, 120, Qt::KeepAspectRatio).toSize();
}

bool has(const Scene* scene, SceneStatus status) {
    return scene && scene->status == status;
}

QColor colorOf(Tone tone) {
    const theme::Colors& colors = theme::colors();
    return tone == Tone::Warning ? colors.warning : tone == Tone::Good ? colors.good : colors.dim;
}

void paintCard(QPainter& painter, const SceneRow& row, const QRect& card, QStyle::State state) {
    const theme::Colors& colors = theme::colors();
    const bool isSelected = state.testFlag(QStyle::State_Selected);
    const bool isHovered = state.testFlag(QStyle::State_MouseOver);
    painter.setPen(has(row.scene, SceneStatus::Proposed)
                       ? QPen(theme::withAlpha(colors.dim, 0.5), 1, Qt::DashLine)
                       : Qt::NoPen);
    painter.setBrush(isSelected ? colors.selected : isHovered ? colors.raised : colors.surface);
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius,
                            theme::cornerRadius);
}

/// The first at `place`, and the last beside it.
void paintPictures(QPainter& painter, const SceneRow& row, QRectF place) {
    painter.setOpacity(has(row.scene, SceneStatus::Excluded) ? 0.4 : 1);
    for (const QImage& picture : row.pictures) {
        const QRectF target =
            picture.isNull() ? place : fitted(turned(picture.size(), row.quarterTurns), place);
        paintPicture(painter, target, picture, row.quarterTurns, 3);
        place.translate(place.width() + pictureGap, 0);
    }
    painter.setOpacity(1);
}

void paintElided(QPainter& painter, const QRect& line, const QString& text,
                 Qt::TextElideMode mode) {
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, mode, line.width()));
}

/// At the right end of `line`. Returns what is left of the line, with the time's pen and font.
QRect paintTime(QPainter& painter, const SceneRow& row, const QRect& line, theme::TextSize size) {
    const bool isExcluded = has(row.scene, SceneStatus::Excluded);
    const QString time = isTimed(row.scene) ? millisText(row.scene->responseTime()) : QString();
    QFont font = theme::font(size, QFont::Medium);
    font.setStrikeOut(isExcluded);
    painter.setFont(font);
    painter.setPen(isExcluded ? theme::colors().dim : theme::colors().text);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, time);
    font.setStrikeOut(false);
    painter.setFont(font);
    return line.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(time) - theme::grid / 2, 0);
}

QString statusWord(const SceneRow& row) {
    if (!row.scene) {
        return QObject::tr("Missing");
    }
    if (row.scene->status == SceneStatus::Proposed) {
        return row.status.tone == Tone::Warning ? QObject::tr("Check") : QObject::tr("Proposed");
    }
    return has(row.scene, SceneStatus::Excluded) ? QObject::tr("Excluded") : row.status.text;
}

} // namespace

QRect SceneRow::titleRect(const QRect& row) const {
    const int left = 2 * (theme::grid + pictureInRow(shape).width()) + pictureGap;
    return {row.left() + left, row.top() + cardHeight / 2 - lineHeight, row.width() - left - 10,
            lineHeight};
}

void SceneRow::paint(QPainter& painter, const QStyleOptionViewItem& option) const {
    const QRect card = option.rect.adjusted(0, 0, 0, -rowGap);
    const QSize picture = pictureInRow(shape);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintCard(painter, *this, card, option.state);
    paintPictures(
        painter, *this,
        {QPointF(card.left() + theme::grid, card.top() + (cardHeight - picture.height()) / 2.0),
         picture});

    const QRect top = titleRect(option.rect);
    // Recordings' names tend to differ at their ends.
    paintElided(painter, paintTime(painter, *this, top, theme::TextSize::Body), title,
                Qt::ElideMiddle);
    painter.setFont(theme::font(theme::TextSize::Small));
    painter.setPen(colorOf(status.tone));
    paintElided(painter, top.translated(0, lineHeight), status.text, Qt::ElideRight);
    painter.restore();
}

QSize SceneRow::tileSize(QSizeF shape) {
    const QSize picture = pictureInTile(shape);
    return {std::max(2 * (picture.width() + theme::grid) + pictureGap, leastTileWidth) + rowGap,
            picture.height() + 2 * (tileLineHeight + theme::grid) + rowGap};
}

void SceneRow::paintTile(QPainter& painter, const QStyleOptionViewItem& option) const {
    const QRect card = option.rect.adjusted(0, 0, -rowGap, -rowGap);
    const QSize picture = pictureInTile(shape);
    const int left = card.left() + (card.width() - pictureGap) / 2 - picture.width();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintCard(painter, *this, card, option.state);
    paintPictures(painter, *this, {QPointF(left, card.top() + theme::grid), picture});

    const QRect top(card.left() + theme::grid, card.top() + picture.height() + 12,
                    card.width() - 2 * theme::grid, tileLineHeight);
    const QRect rest =
        paintTime(painter, *this, top.translated(0, tileLineHeight), theme::TextSize::Small);
    paintElided(painter, top, title, Qt::ElideMiddle);
    painter.setFont(theme::font(theme::TextSize::Small));
    painter.setPen(colorOf(status.tone));
    paintElided(painter, rest, statusWord(*this), Qt::ElideRight);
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
    item.setData(
        Qt::AccessibleDescriptionRole,
        dotted({isTimed(scene) ? millisText(scene->responseTime()) : QString(), status.text}));
    item.setToolTip(plainTip(QStringList{title, status.text, frames}.join('\n').trimmed()));
}

} // namespace framelens::ui
