#include "ui/session/fps/refresh_lane.h"

#include "ui/state/session_state.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace framelens::ui {

RefreshLane::RefreshLane(SessionState& state)
    : TimelineRow(state.view(), tr("Refresh")), m_state(state) {
    setObjectName("refreshLane");
    setFixedHeight(3 * theme::grid);
    hide();
    connect(&state, &SessionState::sessionChanged, this, &RefreshLane::showReview);
    connect(&state, &SessionState::reviewChanged, this, &RefreshLane::showReview);
}

void RefreshLane::showReview() {
    const auto& timeline = m_state.review().timeline;
    setVisible(timeline && timeline->refresh.changes.size() > 1);
    invalidate();
}

std::vector<RefreshLane::Band> RefreshLane::bands() const {
    std::vector<Band> bands;
    if (const auto& timeline = m_state.review().timeline) {
        const std::vector<RefreshChange>& changes = timeline->refresh.changes;
        for (std::size_t i = 0; i < changes.size(); ++i) {
            const TimeRange range{i == 0 ? view().span().start : changes[i].from,
                                  i + 1 == changes.size() ? view().span().end
                                                          : changes[i + 1].from};
            if (range.overlaps(view().visible())) {
                bands.push_back(
                    {range.clippedTo(view().visible()), 1 / toSeconds(changes[i].period)});
            }
        }
    }
    return bands;
}

void RefreshLane::paintContent(QPixmap& canvas) {
    const TimeScale time = scale();
    QPainter painter(&canvas);
    painter.setClipRect(plotArea());
    painter.setFont(theme::font(theme::TextSize::Small));
    painter.setPen(theme::colors().text);
    for (const Band& band : bands()) {
        const double left = time.xOf(band.range.start);
        const QRectF area(gutterWidth + left, 3, std::max(1.0, time.xOf(band.range.end) - left - 1),
                          height() - 6);
        const double strength = std::min(1.0, band.hz / 165);
        painter.fillRect(area, theme::withAlpha(theme::colors().accent, 0.06 + 0.36 * strength));
        const QString text = tr("%1 Hz").arg(qRound(band.hz));
        if (painter.fontMetrics().horizontalAdvance(text) + 4 <= area.width()) {
            painter.drawText(area, Qt::AlignCenter, text);
        }
    }
}

} // namespace framelens::ui
