#include "src/hud/panel.h"

#include "src/hud/frame.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <span>

namespace framelens::hud {
namespace {

constexpr int padding = 10;
constexpr int rowWidth = Readout::uprightWidth - 2 * padding;
constexpr int rowHeight = 16;
constexpr int headlineHeight = 38;
constexpr int leastTraceHeight = 36;
constexpr int leastSpread = 3 * padding + rowWidth + 90;
constexpr QSize tagSize{104, 24};

/// Where the parts of a panel that is not collapsed go.
struct Places {
    QSize size;
    QRect trace;
    QRect firstRow;
};

Places placesOf(int rowsUnderHeadline, int spread) {
    const int rowsHeight = rowsUnderHeadline * rowHeight;
    if (spread <= 0) {
        const int rowsTop = headlineHeight + leastTraceHeight + 6;
        return {{Readout::uprightWidth, rowsTop + rowsHeight + 7},
                {padding, headlineHeight, rowWidth, leastTraceHeight},
                {padding, rowsTop, rowWidth, rowHeight}};
    }
    const int width = std::max(spread, leastSpread);
    const int height = std::max(headlineHeight + leastTraceHeight + padding, rowsHeight + padding);
    const int rowsLeft = width - padding - rowWidth;
    return {{width, height},
            {padding, headlineHeight, rowsLeft - 2 * padding, height - headlineHeight - padding},
            {rowsLeft, (height - rowsHeight) / 2, rowWidth, rowHeight}};
}

QColor colourOf(double costMs, Nanos budget) {
    if (costMs <= toMilliseconds(budget)) {
        return colours::green;
    }
    return costMs <= toMilliseconds(2 * budget) ? colours::amber : colours::red;
}

QString written(std::optional<double> value, int decimals, const char* unit = "") {
    return value ? QString::number(*value, 'f', decimals) + QLatin1String(unit)
                 : QString(QChar(0x2013));
}

QFont fontOf(int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

void paintRow(QPainter& painter, const Panel::Row& row, const QRect& box) {
    painter.setPen(colours::label);
    painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter, row.label);
    painter.setPen(row.colour);
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, row.value);
}

void paintHeadline(QPainter& painter, const Panel::Row& row, int width) {
    constexpr int baseline = headlineHeight - 7;
    painter.setPen(colours::label);
    painter.drawText(padding, baseline, row.label);
    painter.save();
    painter.setFont(fontOf(26, QFont::Bold));
    painter.setPen(row.colour);
    painter.drawText(padding + width - painter.fontMetrics().horizontalAdvance(row.value), baseline,
                     row.value);
    painter.restore();
}

/// A headline alone is a tag.
QImage faceOf(const std::vector<Panel::Row>& rows, const Places& places, QSize size,
              qreal pixelRatio) {
    QImage face(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    face.setDevicePixelRatio(pixelRatio);
    face.fill(Qt::transparent);
    QPainter painter(&face);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 136, 150, 110));
    painter.setBrush(colours::backdrop);
    painter.drawRoundedRect(QRectF(QPointF(), size).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(fontOf(11));
    if (rows.size() == 1) {
        paintRow(painter, rows.front(), QRect(QPoint(), size).adjusted(padding, 0, -padding, 0));
    } else {
        const QRect& trace = places.trace;
        paintHeadline(painter, rows.front(), trace.width());
        painter.fillRect(trace, QColor(255, 255, 255, 14));
        painter.fillRect(padding, trace.center().y(), trace.width(), 1, QColor(255, 255, 255, 60));
        QRect box = places.firstRow;
        for (const Panel::Row& row : std::span(rows).subspan(1)) {
            paintRow(painter, row, box);
            box.translate(0, rowHeight);
        }
    }
    painter.end();
    return face;
}

/// The budget is at half height. Where frames share a column it shows the slowest.
void paintTrace(QPainter& painter, const Trace& trace, const QRect& box) {
    const std::ptrdiff_t places =
        std::max<std::ptrdiff_t>(trace.capacity, std::ssize(trace.frames));
    const std::ptrdiff_t unused = places - std::ssize(trace.frames);
    const double fullHeightMs = toMilliseconds(2 * std::max(trace.budget, Nanos{1}));
    for (int x = 0; x < box.width(); ++x) {
        const std::ptrdiff_t first = x * places / box.width() - unused;
        const std::ptrdiff_t end = std::max(first + 1, (x + 1) * places / box.width() - unused);
        if (end <= 0 || trace.frames.empty()) {
            continue;
        }
        const double cost = toMilliseconds(*std::max_element(
            trace.frames.begin() + std::max<std::ptrdiff_t>(first, 0), trace.frames.begin() + end));
        const int height = std::max(1, qRound(std::min(cost / fullHeightMs, 1.0) * box.height()));
        painter.fillRect(box.left() + x, box.bottom() + 1 - height, 1, height,
                         colourOf(cost, trace.budget));
    }
}

} // namespace

std::vector<Panel::Row> Panel::rows() const {
    const bool isPresented = showsPresented || trace.ofIntervals ||
                             (!awaitsMaxFps && !readings.maxFps && readings.presentedFps);
    const auto fps = isPresented ? readings.presentedFps : readings.maxFps;
    std::vector<Row> rows{
        {isPresented ? "FPS" : "MAX FPS", written(fps, fps && *fps > 0 && *fps < 1 ? 1 : 0)}};
    if (isCollapsed) {
        return rows;
    }
    for (const auto& [label, cost] :
         {std::pair{trace.ofIntervals ? "INTERVAL" : "FRAME", readings.frameMs},
          std::pair{"P95", readings.p95Ms}}) {
        rows.push_back({label, written(cost, cost && *cost < 1 ? 2 : 1, " ms"),
                        cost ? colourOf(*cost, trace.budget) : colours::plain});
    }
    rows.push_back({"DROP", written(readings.dropPct, 1, "%")});
    if (readings.dropPct == 0.0) {
        rows.back().colour = colours::green;
    } else if (readings.dropPct) {
        const bool isSevere =
            std::ranges::any_of(trace.frames, [&](Nanos cost) { return cost > 2 * trace.budget; });
        rows.back().colour = isSevere ? colours::red : colours::amber;
    }
    if (trace.ofIntervals) {
        rows.pop_back();
    }
    const auto addIfKnown = [&](const char* label, std::optional<double> value, int decimals,
                                const char* unit) {
        if (value) {
            rows.push_back({label, written(value, decimals, unit)});
        }
    };
    addIfKnown("INV", readings.invalidations, 1, "");
    addIfKnown("GPU", readings.gpuPct, 0, "%");
    addIfKnown("CPU", readings.cpuPct, 0, "%");
    addIfKnown("MEM", readings.memoryMb, 0, " MB");
    return rows;
}

QString Panel::text() const {
    QStringList lines;
    for (const Row& row : rows()) {
        lines.push_back(row.label + ' ' + row.value);
    }
    return lines.join('\n');
}

QSize Panel::size() const {
    return isCollapsed ? tagSize : placesOf(int(rows().size()) - 1, spread).size;
}

void Panel::paint(QPainter& painter) const {
    const qreal ratio = painter.device()->devicePixelRatioF();
    std::vector<Row> now = rows();
    const Places places = placesOf(int(now.size()) - 1, spread);
    if (now != faceRows || ratio != face.devicePixelRatio()) {
        faceRows = std::move(now);
        face = faceOf(faceRows, places, size(), ratio);
    }
    painter.drawImage(QPoint(), face);
    if (!isCollapsed) {
        paintTrace(painter, trace, places.trace);
    }
}

bool Panel::takeClick(const QEvent& event) {
    if (event.type() != QEvent::MouseButtonPress && event.type() != QEvent::MouseButtonDblClick) {
        return false;
    }
    const Qt::MouseButton button = static_cast<const QMouseEvent&>(event).button();
    if (button == Qt::LeftButton) {
        isCollapsed = !isCollapsed;
    } else if (button == Qt::RightButton) {
        showsPresented = !showsPresented;
    }
    return true;
}

void prepareForPanel(QWidget& widget) {
    widget.setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    widget.setFocusPolicy(Qt::NoFocus);
    widget.setContextMenuPolicy(Qt::PreventContextMenu);
    widget.setAttribute(Qt::WA_NoMousePropagation);
    widget.setCursor(Qt::PointingHandCursor);
    widget.setAccessibleName("Performance HUD");
}

} // namespace framelens::hud
