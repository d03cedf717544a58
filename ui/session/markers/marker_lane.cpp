#include "ui/session/markers/marker_lane.h"

#include "ui/session/markers/marker_editor.h"
#include "ui/session/markers/marker_text.h"
#include "ui/session/timeline/entry_field.h"
#include "ui/state/session_state.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace framelens::ui {
namespace {

constexpr int markerHeight = 20;
constexpr int levelHeight = markerHeight + 2;
constexpr int margin = 3;
constexpr std::size_t mostLevels = 3;

} // namespace

MarkerLane::MarkerLane(SessionState& state, MarkerEditor& editor)
    : TimelineRow(state.view(), tr("Markers")),
      m_state(state),
      m_editor(editor),
      m_nameField(new EntryField(this)) {
    setObjectName("markerLane");
    m_nameField->setObjectName("markerName");
    m_nameField->setAccessibleName(tr("Marker name"));
    m_nameField->setFont(theme::font(theme::TextSize::Small));
    m_nameField->hide();
    connect(m_nameField, &EntryField::committed, this,
            [this](const QString& name) { m_editor.rename(m_named, name); });
    connect(m_nameField, &EntryField::ended, m_nameField, &QWidget::hide);
    connect(&state, &SessionState::sessionChanged, m_nameField, &EntryField::cancel);
    connect(&state, &SessionState::sessionChanged, this, &MarkerLane::arrange);
    connect(&state, &SessionState::annotationsChanged, this, &MarkerLane::arrange);
    connect(&editor, &MarkerEditor::changed, this, &MarkerLane::invalidate);
    connect(&editor, &MarkerEditor::namingRequested, this, &MarkerLane::beginNaming);
    arrange();
}

void MarkerLane::arrange() {
    std::vector<Nanos> levelEnds{Nanos::min()};
    m_placed.clear();
    for (const Marker& marker : m_state.annotations().markers) {
        auto level =
            std::ranges::find_if(levelEnds, [&](Nanos end) { return end <= marker.range.start; });
        if (level == levelEnds.end()) {
            level = levelEnds.size() < mostLevels ? levelEnds.insert(level, Nanos::min())
                                                  : std::ranges::min_element(levelEnds);
        }
        *level = std::max(*level, marker.range.end);
        m_placed.push_back(
            {marker, static_cast<int>(level - levelEnds.begin()), m_placed.size() % 2 == 1});
    }
    std::ranges::stable_sort(m_placed, std::greater{},
                             [](const Placed& placed) { return placed.marker.range.length(); });
    setFixedHeight(static_cast<int>(levelEnds.size()) * levelHeight + 2 * margin - 2);
}

QRect MarkerLane::rectOf(const Placed& placed) const {
    const bool isDragged = m_drag && m_drag->marker == placed.marker;
    const TimeRange range = isDragged ? m_drag->range : placed.marker.range;
    const auto left = static_cast<int>(scale().nearX(range.start));
    const auto right = static_cast<int>(scale().nearX(range.end));
    return {left, margin + placed.level * levelHeight, std::max(3, right - left), markerHeight};
}

std::optional<MarkerLane::Hit> MarkerLane::hitAt(QPointF position) const {
    const std::optional<Marker> current = m_editor.current();
    const int level = static_cast<int>(position.y() - margin) / levelHeight;
    std::optional<Hit> best;
    int bestRank = 0;
    for (const Placed& placed : m_placed) {
        const Grip grip = gripAt(placed.marker.range, scale(), position.x());
        if (placed.level != level || grip == Grip::None) {
            continue;
        }
        // Where edges meet, the current marker's wins, then the one that the pointer is in.
        const bool isInside = placed.marker.range.contains(scale().timeAt(position.x()));
        const int rank = grip != Grip::Body && placed.marker == current ? 2 : isInside ? 1 : 0;
        if (rank >= bestRank) {
            best = Hit{placed.marker, grip};
            bestRank = rank;
        }
    }
    return best;
}

void MarkerLane::paintContent(QPixmap& canvas) {
    QPainter painter(&canvas);
    painter.setClipRect(plotArea());
    painter.translate(gutterWidth, 0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(theme::TextSize::Small));
    if (m_placed.empty()) {
        const QRect area(0, margin, scale().width, markerHeight);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::colors().surface);
        painter.drawRoundedRect(area, 4, 4);
        painter.setPen(theme::colors().dim);
        painter.drawText(area, Qt::AlignCenter, tr("Drag here to mark a range"));
    }
    const std::optional<Marker> current = m_drag ? m_drag->marker : m_editor.current();
    for (const Placed& placed : m_placed) {
        paintMarker(painter, placed, placed.marker == current);
    }
}

void MarkerLane::paintMarker(QPainter& painter, const Placed& placed, bool isCurrent) const {
    const QRect rect = rectOf(placed);
    const QRect shown = rect & QRect(0, 0, scale().width, height());
    if (shown.isEmpty()) {
        return;
    }
    const theme::Colors& colors = theme::colors();
    const QColor color = placed.marker.excluded ? colors.dim
                         : placed.isAlternate   ? colors.second
                                                : colors.accent;
    painter.setPen(isCurrent ? QPen(color) : QPen(Qt::NoPen));
    painter.setBrush(theme::withAlpha(color, isCurrent ? 0.42 : 0.28));
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const QRect room = shown.adjusted(7, 0, -4, 0);
    if (room.width() >= 2 * theme::grid) {
        const QFontMetrics metrics = painter.fontMetrics();
        const QString title = markerTitle(placed.marker);
        const bool fits = metrics.horizontalAdvance(title) <= room.width();
        painter.setPen(colors.text);
        painter.drawText(
            room, Qt::AlignVCenter | Qt::TextSingleLine,
            fits ? title
                 : metrics.elidedText(toQt(placed.marker.name), Qt::ElideRight, room.width()));
    }
}

Qt::CursorShape MarkerLane::pointerAt(QPointF position) const {
    const std::optional<Hit> hit = hitAt(position);
    return !hit                      ? Qt::CrossCursor
           : hit->grip == Grip::Body ? Qt::PointingHandCursor
                                     : Qt::SizeHorCursor;
}

void MarkerLane::beginDrag(QPointF pressed) {
    m_drag = Drag{.gesture = {.pressed = scale().timeAt(pressed.x())}};
    if (const std::optional<Hit> hit = hitAt(pressed)) {
        m_drag->gesture.grip = hit->grip;
        m_drag->gesture.original = hit->marker.range;
        m_drag->marker = hit->marker;
    }
}

void MarkerLane::dragTo(QPointF position) {
    m_drag->range = m_drag->gesture.at(scale().timeAt(position.x()), view().span());
    view().setSelection(m_drag->range);
}

void MarkerLane::endDrag() {
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    if (drag.marker) {
        m_editor.move(*drag.marker, drag.range);
    } else {
        m_editor.nameSelection();
    }
}

void MarkerLane::click(QPointF position) {
    if (const std::optional<Hit> hit = hitAt(position)) {
        m_editor.pick(hit->marker);
    } else {
        TimelineRow::click(position);
    }
}

bool MarkerLane::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return TimelineRow::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Hit> hit = hitAt(inPlot(help->pos()));
    QToolTip::showText(help->globalPos(), hit ? markerTip(hit->marker) : QString(), this);
    return true;
}

void MarkerLane::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Hit> hit = hitAt(inPlot(event->position()));
    if (hit && event->button() == Qt::LeftButton) {
        m_editor.pick(hit->marker);
        m_editor.nameSelection();
    } else {
        mousePressEvent(event);
    }
}

void MarkerLane::contextMenuEvent(QContextMenuEvent* event) {
    if (const std::optional<Hit> hit = hitAt(inPlot(event->pos()))) {
        m_editor.pick(hit->marker);
    }
    event->ignore(); // The timeline offers the menu.
}

void MarkerLane::beginNaming(const Marker& marker) {
    const auto placed = std::ranges::find(m_placed, marker, &Placed::marker);
    if (placed == m_placed.end()) {
        return;
    }
    const QRect rect = rectOf(*placed);
    const int width = std::clamp(rect.width(), 18 * theme::grid, 36 * theme::grid);
    const int left = std::max(0, std::min(rect.left(), scale().width - width));
    m_nameField->setGeometry(gutterWidth + left, rect.top() - 1, width, markerHeight + 2);
    m_named = marker;
    m_nameField->begin(toQt(marker.name));
}

} // namespace framelens::ui
