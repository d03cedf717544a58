#include "ui/picker/scrubber.h"

#include "framelens/core/text.h"
#include "ui/picker/load/step_line.h"
#include "ui/picker/picker.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace framelens::ui {
namespace {

constexpr int rulerHeight = 18;
constexpr double labelWidth = 64;

/// The least round time that is not shorter than `least`.
Nanos roundStep(Nanos least) {
    for (const double seconds :
         {0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0}) {
        if (fromSeconds(seconds) >= least) {
            return fromSeconds(seconds);
        }
    }
    return std::chrono::ceil<std::chrono::duration<int, std::ratio<600>>>(least);
}

} // namespace

Scrubber::Scrubber(Picker& picker) : m_picker(picker) {
    setObjectName("scrubber");
    setAccessibleName(tr("Position in the video"));
    setToolTip(
        plainTip(tr("The whole video. A tick marks each change of the picture, and a triangle the "
                    "scene's first change. The line is the scene's visual progress. A proposal is "
                    "dashed, an excluded scene hatched. Click or "
                    "drag to go there.")));
    setFixedHeight(44);
    setCursor(Qt::PointingHandCursor);
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&picker.workbench.analyser(), &VideoAnalyser::foldingChanged, this, repaint);
    connect(&picker.view(), &Viewport::frameChanged, this, repaint);
    connect(&picker.load, &LoadState::changed, this, repaint);
    connect(&picker.editor, &SceneEditor::changed, this, repaint);
}

double Scrubber::xOf(Nanos time) const {
    return track().left() + track().width() * toSeconds(time) / toSeconds(length());
}

QRectF Scrubber::track() const {
    return QRectF(rect()).adjusted(theme::grid, 0, -theme::grid, -rulerHeight);
}

Nanos Scrubber::length() const {
    return std::max(m_picker.index()->times.back(), Nanos{1});
}

void Scrubber::paintEvent(QPaintEvent*) {
    if (!m_picker.index()) {
        return;
    }
    const theme::Colors& colors = theme::colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.surface);
    painter.drawRoundedRect(rect(), theme::cornerRadius, theme::cornerRadius);
    paintScenes(painter);
    paintChanges(painter);
    paintProgress(painter);
    paintFirstChange(painter);
    paintRuler(painter);
    paintPosition(painter, m_picker.editor.draft().frame(Mark::Start), colors.good);
    paintPosition(painter, m_picker.editor.draft().frame(Mark::End), colors.second);
    paintPosition(painter, m_picker.view().frame(), colors.text);
}

void Scrubber::paintScenes(QPainter& painter) const {
    const theme::Colors& colors = theme::colors();
    for (const Scene& scene : m_picker.editor.scenes()) {
        const double strength = &scene == m_picker.editor.selected() ? 0.3 : 0.15;
        const QRectF span(QPointF(xOf(scene.startTime), 0.5),
                          QPointF(xOf(scene.endTime), track().bottom() - 0.5));
        if (scene.status == SceneStatus::Confirmed) {
            painter.fillRect(span, theme::withAlpha(colors.accent, strength));
        } else if (scene.status == SceneStatus::Excluded) {
            painter.fillRect(span,
                             QBrush(theme::withAlpha(colors.dim, 2 * strength), Qt::BDiagPattern));
        } else {
            painter.setPen(QPen(colors.accent, 1, Qt::DashLine));
            painter.setBrush(theme::withAlpha(colors.accent, strength / 2));
            painter.drawRect(span);
        }
    }
}

void Scrubber::paintChanges(QPainter& painter) const {
    const Folding* folding = m_picker.workbench.analyser().folding();
    if (!folding) {
        return;
    }
    const QColor color = theme::withAlpha(theme::colors().accent, 0.85);
    const std::vector<Nanos>& times = m_picker.index()->times;
    int painted = -1;
    for (const FrameNumber frame : folding->blockStarts) {
        const auto x = static_cast<int>(xOf(times[frame]));
        if (frame > 0 && x != std::exchange(painted, x)) {
            painter.fillRect(QRectF(x, 6, 1, track().height() - 12), color);
        }
    }
}

void Scrubber::paintProgress(QPainter& painter) const {
    const ShownLoad* shown = m_picker.load.shown();
    if (!shown || m_picker.load.isShown()) {
        return;
    }
    const QRectF plot = track().adjusted(0, 3, 0, -2);
    painter.setPen(QPen(theme::colors().text, 1.5));
    painter.drawPolyline(progressLine(shown->load.progress, plot, [&](Nanos time) {
        return xOf(m_picker.index()->times.at(m_picker.load.frameAt(time)));
    }));
}

void Scrubber::paintFirstChange(QPainter& painter) const {
    const Scene* scene = m_picker.editor.selected();
    const std::optional<FrameNumber> frame = scene ? scene->firstChangeFrame : std::nullopt;
    if (frame && *frame < m_picker.index()->frameCount()) {
        const double x = xOf(m_picker.index()->times[*frame]);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::colors().text);
        painter.drawPolygon(QPolygonF({QPointF(x - 4, 0), QPointF(x + 4, 0), QPointF(x, 6)}));
    }
}

void Scrubber::paintRuler(QPainter& painter) const {
    const Nanos step =
        roundStep(fromSeconds(toSeconds(length()) * labelWidth / std::max(track().width(), 1.0)));
    const int decimals = step < std::chrono::seconds(1) ? 1 : 0;
    painter.setFont(theme::font(theme::TextSize::Small));
    painter.setPen(theme::colors().dim);
    for (Nanos time{}; time <= length(); time += step) {
        const QString text = length() < std::chrono::minutes(1)
                                 ? tr("%1 s").arg(toQt(numberText(toSeconds(time), decimals)))
                                 : toQt(clockText(time));
        const QRectF label(xOf(time) + 4, track().bottom(), labelWidth, rulerHeight - 2);
        if (label.left() + painter.fontMetrics().horizontalAdvance(text) < width()) {
            painter.fillRect(QRectF(std::floor(xOf(time)), label.top() + 4, 1, rulerHeight - 8),
                             theme::withAlpha(theme::colors().dim, 0.5));
            painter.drawText(label, Qt::AlignVCenter, text);
        }
    }
}

void Scrubber::paintPosition(QPainter& painter, std::optional<int> frame,
                             const QColor& color) const {
    if (frame && *frame < m_picker.index()->frameCount()) {
        const double x = std::round(xOf(m_picker.index()->times[*frame]));
        painter.fillRect(QRectF(x - 1, 0, 2, track().bottom()), color);
    }
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && m_picker.index()) {
        const double share = (event->position().x() - track().left()) / track().width();
        m_picker.view().setFrame(
            m_picker.index()->frameAt(fromSeconds(share * toSeconds(length()))));
    }
}

} // namespace framelens::ui
