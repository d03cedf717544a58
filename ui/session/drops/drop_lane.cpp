#include "ui/session/drops/drop_lane.h"

#include "framelens/report/drop_text.h"
#include "ui/session/drops/drop_editor.h"
#include "ui/session/drops/drop_style.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <span>

namespace framelens::ui {
namespace {

constexpr int laneHeight = 20;
constexpr int barTop = 3;
constexpr int barHeight = laneHeight - 2 * barTop;
constexpr int narrowestBar = 3;
constexpr int reach = 4;
constexpr std::size_t mostLabels = 20;

/// Which pixel columns have been painted.
class Columns {
public:
    explicit Columns(int width) : m_isTaken(width) {}

    bool areFree(const QRect& area) const {
        return area.left() >= 0 && area.right() < std::ssize(m_isTaken) &&
               std::ranges::count(std::span(m_isTaken).subspan(area.left(), area.width()), 1) == 0;
    }
    bool isTaken(int x) const { return m_isTaken[x] != 0; }
    void take(const QRect& area) { std::fill_n(m_isTaken.begin() + area.left(), area.width(), 1); }

private:
    std::vector<char> m_isTaken;
};

QRect barOf(TimeRange range, const TimeScale& time) {
    const int left = std::clamp(qRound(time.nearX(range.start)), 0, time.width - narrowestBar);
    const int right = std::clamp(qRound(time.nearX(range.end)), left + narrowestBar, time.width);
    return {left, barTop, right - left, barHeight};
}

void paintLabel(QPainter& painter, const QRect& bar, const app::Drop& drop, Columns& columns) {
    const QString text =
        dotted({QString::number(drop.rank), toQt(report::verdictText(drop.verdict))});
    const int width = painter.fontMetrics().horizontalAdvance(text) + theme::grid;
    const QRect beside(bar.right() + 1, bar.top(), width, bar.height());
    if (width <= bar.width()) {
        // Amber is a light colour in both themes.
        painter.setPen(drop.verdict == DropVerdict::None ? QColor(Qt::black)
                                                         : theme::colors().window);
        painter.drawText(bar, Qt::AlignCenter, text);
    } else if (columns.areFree(beside)) {
        columns.take(beside);
        painter.setPen(theme::colors().dim);
        painter.drawText(beside, Qt::AlignCenter, text);
    }
}

} // namespace

DropLane::DropLane(Viewport& view, DropEditor& editor)
    : TimelineRow(view, tr("Drops")), m_editor(editor) {
    setObjectName("dropLane");
    setFixedHeight(laneHeight);
    hide();
    connect(&editor, &DropEditor::changed, this, [this] {
        setVisible(m_editor.count() > 0);
        invalidate();
    });
}

void DropLane::paintContent(QPixmap& canvas) {
    const TimeScale time = scale();
    if (time.width < narrowestBar) {
        return;
    }
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(theme::TextSize::Small, QFont::Medium));
    painter.translate(gutterWidth, 0);
    Columns columns(time.width);
    std::vector<std::pair<QRect, app::Drop>> labelled;
    for (int index = 0; index < m_editor.count(); ++index) {
        const TimeRange range = m_editor.episodes().ranked[index].range;
        if (!range.overlaps(time.range)) {
            continue;
        }
        const QRect bar = barOf(range, time);
        const bool isCurrent = m_editor.current() == index;
        if (!isCurrent && columns.isTaken(bar.left()) && columns.isTaken(bar.right())) {
            continue;
        }
        columns.take(bar);
        app::Drop drop = m_editor.drop(index);
        const bool isAmongWorst = labelled.size() < mostLabels;
        painter.setPen(isCurrent ? QPen(theme::colors().text, 1.5) : Qt::NoPen);
        painter.setBrush(
            theme::withAlpha(dropColor(drop.verdict), isAmongWorst || isCurrent ? 1 : 0.35));
        painter.drawRoundedRect(bar, 2, 2);
        if (isAmongWorst) {
            labelled.emplace_back(bar, std::move(drop));
        }
    }
    for (const auto& [bar, drop] : labelled) {
        paintLabel(painter, bar, drop, columns);
    }
}

std::optional<int> DropLane::dropAt(double x) const {
    const TimeRange near{scale().timeAt(x - reach), scale().timeAt(x + reach)};
    const std::vector<metrics::Episode>& ranked = m_editor.episodes().ranked;
    const auto found = std::ranges::find_if(
        ranked, [&](const metrics::Episode& episode) { return episode.range.overlaps(near); });
    return x >= 0 && found != ranked.end() ? std::optional(static_cast<int>(found - ranked.begin()))
                                           : std::nullopt;
}

Qt::CursorShape DropLane::pointerAt(QPointF position) const {
    return dropAt(position.x()) ? Qt::PointingHandCursor : TimelineRow::pointerAt(position);
}

void DropLane::click(QPointF position) {
    if (const std::optional<int> index = dropAt(position.x())) {
        m_editor.open(*index);
    } else {
        TimelineRow::click(position);
    }
}

bool DropLane::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return TimelineRow::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> index = dropAt(inPlot(help->pos()).x());
    QToolTip::showText(help->globalPos(), index ? dropTip(m_editor.drop(*index)) : QString(), this);
    return true;
}

} // namespace framelens::ui
