#include "ui/picker/scene_row_delegate.h"

#include "ui/picker/picker.h"
#include "ui/picker/picker_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace framelens::ui {
namespace {

constexpr int cardHeight = 56;
constexpr int rowGap = 6;
constexpr int thumbnailGap = 3;
constexpr int lineHeight = 20;

} // namespace

SceneRowDelegate::SceneRowDelegate(Picker& picker, QObject* parent)
    : QStyledItemDelegate(parent), m_picker(picker) {}

QSize SceneRowDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const {
    return {0, cardHeight + rowGap};
}

QSize SceneRowDelegate::thumbnailSize() const {
    return m_picker.pictures.shape().scaled(40, 44, Qt::KeepAspectRatio).toSize();
}

QRect SceneRowDelegate::textRect(const QRect& row) const {
    const int left = 2 * (theme::grid + thumbnailSize().width() + thumbnailGap);
    return {row.left() + left, row.top() + cardHeight / 2 - lineHeight, row.width() - left - 12,
            2 * lineHeight};
}

void SceneRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const {
    const theme::Colors& colors = theme::colors();
    const Scene& scene = m_picker.editor.scenes().at(index.row());
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
    const QRectF card = option.rect.adjusted(0, 0, 0, -rowGap);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(isSelected ? colors.selected : isHovered ? colors.raised : colors.surface);
    painter->drawRoundedRect(card, theme::cornerRadius, theme::cornerRadius);

    QRectF tile({}, thumbnailSize());
    tile.moveCenter({card.left() + theme::grid + tile.width() / 2, card.center().y()});
    for (const FrameNumber frame : {scene.startFrame, scene.endFrame}) {
        paintPicture(*painter, tile, m_picker.pictures.thumbnail(frame),
                     m_picker.view().quarterTurns(), 3);
        tile.translate(tile.width() + thumbnailGap, 0);
    }

    const QRect top = textRect(option.rect).adjusted(0, 0, 0, -lineHeight);
    const QString time = millisText(scene.responseTime());
    painter->setFont(theme::font(theme::TextSize::Body, QFont::Medium));
    painter->setPen(colors.text);
    const QFontMetrics metrics = painter->fontMetrics();
    const int nameWidth = top.width() - metrics.horizontalAdvance(time) - theme::grid;
    painter->drawText(top, Qt::AlignVCenter | Qt::AlignRight, time);
    painter->drawText(top, Qt::AlignVCenter,
                      metrics.elidedText(toQt(scene.name), Qt::ElideRight, nameWidth));
    painter->setFont(theme::font(theme::TextSize::Small));
    painter->setPen(colors.dim);
    painter->drawText(top.translated(0, lineHeight), Qt::AlignVCenter,
                      tr("Frames %1 to %2").arg(scene.startFrame).arg(scene.endFrame));
    painter->restore();
}

void SceneRowDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                            const QModelIndex&) const {
    editor->setGeometry(textRect(option.rect).adjusted(-4, -2, 4, 2 - lineHeight));
}

void SceneRowDelegate::setModelData(QWidget* editor, QAbstractItemModel*,
                                    const QModelIndex&) const {
    m_picker.editor.renameSelected(static_cast<QLineEdit*>(editor)->text());
}

bool SceneRowDelegate::eventFilter(QObject* editor, QEvent* event) {
    // Enter is also one of the pane's keys, and would finish the scene instead of its name.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            event->accept();
            return true;
        }
    }
    return QStyledItemDelegate::eventFilter(editor, event);
}

} // namespace framelens::ui
