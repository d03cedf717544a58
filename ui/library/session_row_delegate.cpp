#include "ui/library/session_row_delegate.h"

#include "ui/library/session_list.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

namespace framelens::ui {
namespace {

using theme::TextSize;
using Kind = SessionRow::Kind;

constexpr int arrowWidth = 18;

/// `left` gives way to `right`.
void paintLine(QPainter& painter, const QRect& line, const QString& left, const QFont& leftFont,
               const QColor& leftColor, const QString& right) {
    painter.setFont(theme::font(TextSize::Small));
    painter.setPen(theme::colors().dim);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, right);
    const int taken =
        right.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(right) + theme::grid;
    painter.setFont(leftFont);
    painter.setPen(leftColor);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(left, Qt::ElideMiddle, line.width() - taken));
}

void paintBackground(QPainter& painter, const QRect& box, QStyle::State state) {
    const theme::Colors& colors = theme::colors();
    const bool isSelected = state.testFlag(QStyle::State_Selected);
    if (isSelected || state.testFlag(QStyle::State_MouseOver)) {
        painter.setPen(state.testFlag(QStyle::State_HasFocus) ? theme::withAlpha(colors.accent, 0.5)
                                                              : QColor(Qt::transparent));
        painter.setBrush(isSelected ? colors.selected : colors.raised);
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
}

void paintArrow(QPainter& painter, const QPointF& centre, bool pointsDown) {
    painter.setPen(QPen(theme::colors().dim, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const QPolygonF arrow = pointsDown ? QPolygonF({{-4, -2}, {0, 2}, {4, -2}})
                                       : QPolygonF({{-2, -4}, {2, 0}, {-2, 4}});
    painter.drawPolyline(arrow.translated(centre));
}

} // namespace

SessionRowDelegate::SessionRowDelegate(SessionList* list)
    : QStyledItemDelegate(list), m_list(list) {}

QRect SessionRowDelegate::foldArea(const QRect& row) {
    return {QPoint(row.right() - 2 * arrowWidth - theme::grid, row.center().y()),
            row.bottomRight()};
}

QSize SessionRowDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const {
    const Kind kind = m_list->rows().at(index.row()).kind;
    return {0, kind == Kind::Heading ? 36 : kind == Kind::Run ? 30 : 52};
}

void SessionRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) const {
    const SessionRow& row = m_list->rows().at(index.row());
    const theme::Colors& colors = theme::colors();
    const int indent = row.kind == Kind::Run ? 12 : 0;
    const QRect box = option.rect.adjusted(theme::grid + indent, 2, -theme::grid, -2);
    const QRect first(box.left() + 10, box.top() + 6, box.width() - 20, 20);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (row.isHeading()) {
        paintLine(*painter, first.translated(0, 6), row.title.toUpper(),
                  theme::font(TextSize::Small, QFont::DemiBold), colors.dim, {});
        painter->restore();
        return;
    }
    paintBackground(*painter, box, option.state);
    if (const std::optional<std::size_t> side = m_list->sideOf(row)) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme::sideColor(*side));
        painter->drawRoundedRect(QRectF(box.left() + 1, box.top() + 7, 3, box.height() - 14), 1, 1);
    }
    if (row.kind == Kind::Run) {
        paintLine(*painter, first.translated(0, -3), row.title, theme::font(TextSize::Small),
                  colors.text, dotted({row.aside, row.value}));
    } else {
        const QRect second =
            first.translated(0, 18).adjusted(0, 0, row.kind == Kind::Runs ? -arrowWidth : 0, 0);
        paintLine(*painter, first, row.title, theme::font(TextSize::Body, QFont::Medium),
                  colors.text, row.value);
        paintLine(*painter, second, row.detail, theme::font(TextSize::Small), colors.dim,
                  row.aside);
        if (row.kind == Kind::Runs) {
            paintArrow(*painter, QPointF(first.right() - 4, second.center().y() + 1),
                       m_list->isUnfolded(row));
        }
    }
    painter->restore();
}

} // namespace framelens::ui
