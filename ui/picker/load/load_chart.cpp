#include "ui/picker/load/load_chart.h"

#include "ui/picker/load/load_state.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace framelens::ui {
namespace {

constexpr QMargins padding(14, 8, 14, 4);
constexpr double cellGap = 3;

} // namespace

LoadChart::LoadChart(Workbench& workbench, LoadState& state)
    : m_workbench(workbench),
      m_state(state),
      m_thumbnails(workbench, PictureLoader::Quality::Thumbnail) {
    setObjectName("loadChart");
    setAccessibleName(tr("Visual progress of the load"));
    setMouseTracking(true);
    offerChartExport(*this, tr("Load"));
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&state, &LoadState::changed, this, &LoadChart::refresh);
    connect(&state, &LoadState::frameChanged, this, [this] {
        m_hovered.reset(); // The keys take the readout from a resting pointer.
        describe();
    });
    connect(&state, &LoadState::advanced, this, repaint);
    connect(&workbench.view(), &Viewport::rotated, this, repaint);
    connect(&m_thumbnails, &PictureLoader::loaded, this, repaint);
    refresh();
}

void LoadChart::setCompact(bool compact) {
    m_isCompact = compact;
    refresh();
}

std::optional<LoadPlot> LoadChart::plot() const {
    if (!m_state.shown()) {
        return std::nullopt;
    }
    return LoadPlot(*m_state.shown(), rect().marginsRemoved(padding), m_isCompact);
}

Nanos LoadChart::readTime() const {
    return m_hovered.value_or(m_state.timeOf(m_state.frame()));
}

QString LoadChart::readout() const {
    return m_state.shown() ? plot()->readout(readTime()) : whyNoLoad(m_state);
}

void LoadChart::refresh() {
    m_canvas = {};
    m_thumbnails.setSource(m_state.isFilmstrip() ? PictureLoader::Source::Screenshots
                                                 : PictureLoader::Source::Video);
    if (m_state.shown()) {
        m_tracks = plot()->trackCount();
    }
    setFixedHeight(LoadPlot::heightFor(m_tracks, m_isCompact) + padding.top() + padding.bottom());
    setCursor(m_state.shown() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    describe();
}

void LoadChart::describe() {
    if (isVisible()) {
        setAccessibleDescription(readout());
        update();
    }
}

QString LoadChart::tipAt(QPointF position) const {
    const std::optional<LoadPlot> laid = plot();
    if (!laid) {
        return {};
    }
    if (const LoadPlot::Tag* tag = laid->tagAt(position)) {
        const Milestone& milestone = tag->milestone;
        return milestone.key.empty()
                   ? tr("Last download: %1\nThe end of the last download before render complete.")
                         .arg(loadMillis(toMillis(milestone.time)))
                   : explainMetric(m_state.session(), m_state.shown()->load, milestone.key);
    }
    return position.x() < laid->curve().left() ? laid->explanationAt(position.y()) : QString();
}

bool LoadChart::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString tip = tipAt(help->pos());
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainTip(tip), this);
        return true;
    }
    case QEvent::Show:
    case QEvent::Leave:
        m_hovered.reset();
        describe();
        break;
    case QEvent::Hide:
        m_thumbnails.release();
        [[fallthrough]];
    case QEvent::StyleChange:
    case QEvent::PaletteChange:
        m_canvas = {};
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void LoadChart::renewCanvas(const std::optional<LoadPlot>& plot, double ratio) {
    const QSize pixels(qCeil(width() * ratio), qCeil(height() * ratio));
    if (m_canvas.size() == pixels) {
        return;
    }
    m_canvas = QPixmap(pixels);
    m_canvas.setDevicePixelRatio(ratio);
    m_canvas.fill(theme::colors().window);
    QPainter painter(&m_canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colors().surface);
    painter.drawRoundedRect(rect(), theme::cornerRadius, theme::cornerRadius);
    if (plot) {
        plot->paint(painter);
    }
}

void LoadChart::paintEvent(QPaintEvent*) {
    const theme::Colors& colors = theme::colors();
    const std::optional<LoadPlot> laid = plot();
    QPainter painter(this);
    renewCanvas(laid, pixelRatioOf(painter));
    painter.drawPixmap(0, 0, m_canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(theme::TextSize::Small));
    if (!laid) {
        painter.setPen(m_state.failure().isEmpty() ? colors.dim : colors.warning);
        painter.drawText(rect().adjusted(32, 0, -32, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         whyNoLoad(m_state));
        return;
    }
    paintFilmstrip(painter, *laid);
    if (!isPosing(*this)) {
        if (m_hovered) {
            laid->paintCursor(painter, *m_hovered, colors.dim);
        }
        laid->paintCursor(painter, m_state.timeOf(m_state.frame()), colors.text);
        laid->paintReadout(painter, readTime());
    }
}

void LoadChart::paintFilmstrip(QPainter& painter, const LoadPlot& plot) {
    const QRectF strip = plot.filmstrip();
    const QRectF title(padding.left(), strip.top(), strip.left() - padding.left() - theme::grid,
                       strip.height());
    painter.setPen(theme::colors().dim);
    painter.drawText(title, Qt::AlignVCenter, tr("On screen"));

    const FrameNumber last = m_state.span()->endFrame;
    const std::shared_ptr<const Video>& video = m_state.session().video;
    const QSize size = video ? QSize(video->index.size.width, video->index.size.height)
                             : m_thumbnails.picture(last).size();
    const int turns = m_workbench.view().quarterTurns();
    const QSizeF shape = turned(size.isEmpty() ? QSize(1, 1) : size, turns);
    const double width = std::clamp(strip.height() * shape.width() / shape.height(), 16.0, 160.0);
    const int cells = std::max(2, static_cast<int>(std::ceil(strip.width() / (width + cellGap))));
    const double pitch = (strip.width() + cellGap) / cells;

    std::vector<int> wanted{last};
    for (int cell = 0; cell < cells; ++cell) {
        // A moment inside the cell; the first and last cells show the two ends.
        const Nanos time =
            std::max(plot.timeAt(strip.left() + strip.width() * cell / (cells - 1)), Nanos{});
        const FrameNumber frame = m_state.frameAt(time);
        // A trace is taken to be white until its first screenshot.
        const bool isBlank = m_state.isFilmstrip() && time < m_state.timeOf(0);
        const QRectF room(strip.left() + cell * pitch, strip.top(), pitch - cellGap,
                          strip.height());
        const QRectF target = fitted(shape, room);
        paintPicture(painter, target, m_thumbnails.picture(frame), turns, 2);
        if (isBlank) {
            painter.setPen(theme::colors().line);
            painter.setBrush(Qt::white);
            painter.drawRoundedRect(target, 2, 2);
        }
        wanted.push_back(frame);
    }
    m_thumbnails.want(std::move(wanted));
}

void LoadChart::mousePressEvent(QMouseEvent* event) {
    const std::optional<LoadPlot> laid = plot();
    if (!laid || event->button() != Qt::LeftButton) {
        return;
    }
    if (const LoadPlot::Tag* tag = laid->tagAt(event->position())) {
        m_state.setFrame(m_state.frameAt(tag->milestone.time));
    } else if (event->position().x() >= laid->curve().left()) {
        m_state.setFrame(m_state.frameAt(laid->timeAt(event->position().x())));
    }
}

void LoadChart::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<LoadPlot> laid = plot();
    if (!laid) {
        return;
    }
    const QPointF at = event->position();
    const LoadPlot::Tag* tag = laid->tagAt(at);
    m_hovered.reset();
    if (tag) {
        m_hovered = tag->milestone.time;
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        m_state.setFrame(m_state.frameAt(laid->timeAt(at.x())));
    } else if (at.x() >= laid->curve().left()) {
        m_hovered = laid->timeAt(at.x());
    }
    describe();
}

} // namespace framelens::ui
