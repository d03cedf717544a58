#include "ui/compare/table/row_delegate.h"

#include "ui/compare/table/row_model.h"
#include "ui/compare/verdict_style.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace framelens::ui {
namespace {

void paintInterval(QPainter& painter, const QRectF& cell, const app::Row& row, double reach) {
    const double y = cell.center().y();
    const double half = cell.width() / 2 - 3 * theme::grid;
    const auto shareOf = [&](double change) { return row.percent(change).value_or(0) / reach; };
    const auto xOf = [&](double change) {
        return cell.center().x() + std::clamp(shareOf(change), -1.0, 1.0) * half;
    };
    const double shift = row.difference.shift;
    const auto interval = row.difference.interval.value_or(metrics::Interval{shift, shift});
    const QColor color = verdictColor(row.verdict);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const double end : {interval.low, interval.high}) {
        if (std::abs(shareOf(end)) > 1) {
            const double out = std::copysign(1.0, shareOf(end));
            painter.drawPolyline(
                QPolygonF({{7 * out, -4}, {11 * out, 0}, {7 * out, 4}}).translated(xOf(end), y));
        }
    }
    if (!row.difference.interval) {
        painter.fillRect(QRectF(QPointF(xOf(0), y - 4), QPointF(xOf(shift), y + 4)).normalized(),
                         theme::withAlpha(color, 0.5));
        return;
    }
    painter.drawLine(QLineF(xOf(interval.low), y, xOf(interval.high), y));
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(isDoubted(row) ? theme::colors().surface : color);
    painter.drawEllipse(QPointF(xOf(shift), y), 3.5, 3.5);
}

} // namespace

RowDelegate::RowDelegate(RowModel* model) : QStyledItemDelegate(model), m_model(model) {}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const theme::Colors& colors = theme::colors();
    const app::Row& row = m_model->rows().at(index.row());
    const bool isContext = m_model->isContext(index.row());
    const QRect cell = option.rect;
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(cell, option.widget->hasFocus() ? colors.selected : colors.raised);
    }
    painter->setPen(colors.line);
    painter->drawLine(cell.topLeft(), cell.topRight());

    const bool isInterval = index.column() == RowModel::Interval;
    if (isInterval && !isContext && row.percent(0)) {
        const int middle = static_cast<int>(QRectF(cell).center().x());
        QPen dashes(colors.dim);
        dashes.setDashPattern({1, 3});
        painter->setPen(dashes);
        painter->drawLine(middle, cell.top(), middle, cell.bottom());
        paintInterval(*painter, cell, row, m_model->reach());
    } else if (!isInterval || (!isContext && row.difference.interval)) {
        QColor color = isContext || isInterval ? colors.dim : colors.text;
        if (index.column() == RowModel::Verdict && !isContext) {
            color = verdictColor(row.verdict);
        }
        const QRect line = cell.adjusted(4, 0, -4, 0);
        painter->setPen(color);
        painter->setFont(theme::font(theme::TextSize::Body));
        painter->drawText(line, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(index.data().toString(),
                                                            Qt::ElideMiddle, line.width()));
    }
    painter->restore();
}

} // namespace framelens::ui
