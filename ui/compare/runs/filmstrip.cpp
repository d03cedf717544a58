#include "ui/compare/runs/filmstrip.h"

#include "framelens/core/text.h"
#include "ui/state/job_queue.h"
#include "ui/state/viewport.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

#include <set>

namespace framelens::ui {
namespace {

constexpr int gap = 8;
constexpr int margin = 4; ///< Above and below the pictures, for the ring around the end.
constexpr int leastPictures = 8;
constexpr int mostPictures = 48;
constexpr double beyondAlpha = 0.35;

QString millisText(Nanos time) {
    return toQt(numberText(toMillis(time)) + " ms");
}

} // namespace

Filmstrip::Filmstrip(Viewport& view, const LoadedRun& run, app::SceneClock clock)
    : TimelineRow(view, run.name), m_run(run), m_clock(std::move(clock)) {
    setObjectName(QString("filmstrip%1").arg(run.side));
    setSide(run.side);
    setMinimumHeight(barHeight + 3 * theme::grid);
}

int Filmstrip::turns() const {
    return (m_run.session().view.quarterTurns + view().quarterTurns()) % 4;
}

QSizeF Filmstrip::shape() const {
    const Size size = m_run.session().video->index.size;
    return turned(QSizeF(size.width, size.height), turns());
}

int Filmstrip::capacity() const {
    const double tall = std::max(1, height() - barHeight - 2 * margin);
    const double wide = tall * shape().width() / std::max(1.0, shape().height());
    return std::clamp(qFloor(plotArea().width() / (wide + gap)), leastPictures, mostPictures);
}

QSizeF Filmstrip::pictureSize() const {
    const double pitch = scale().xOf(view().visible().start + m_step);
    const QSizeF room(pitch - gap, height() - barHeight - 2 * margin);
    return shape().scaled(room.expandedTo({1, 1}), Qt::KeepAspectRatio);
}

std::vector<Nanos> Filmstrip::moments() const {
    std::vector<Nanos> times;
    if (m_step > Nanos{}) {
        const TimeRange range = view().visible();
        for (Nanos time = range.start / m_step * m_step;
             time - m_step / 2 < range.end && std::ssize(times) <= mostPictures + 2;
             time += m_step) {
            times.push_back(time);
        }
    }
    return times;
}

void Filmstrip::load(Nanos step, JobQueue& jobs, const std::shared_ptr<store::Library>& library) {
    m_step = step;
    std::set<FrameNumber> missing;
    for (const Nanos time : moments()) {
        missing.insert(m_clock.frameAt(time));
    }
    if (std::ssize(m_shots) > mostPictures) {
        std::erase_if(m_shots, [&](const auto& entry) { return !missing.contains(entry.first); });
    }
    std::erase_if(missing, [this](FrameNumber frame) { return m_shots.contains(frame); });
    invalidate();
    if (missing.empty()) {
        return;
    }
    jobs.submit(
        [library, run = m_run, missing](const Task& task) {
            RunPictures pictures(library, run, {});
            std::map<FrameNumber, Shot> shots;
            for (const FrameNumber frame : missing) {
                task.checkpoint();
                shots[frame] = pictures.thumbnail(frame, task);
            }
            return shots;
        },
        [this](std::map<FrameNumber, Shot> shots) {
            m_shots.merge(shots);
            invalidate();
        });
}

void Filmstrip::paintContent(QPixmap& canvas) {
    if (m_step <= Nanos{}) {
        return;
    }
    QPainter painter(&canvas);
    painter.setClipRect(plotArea());
    const double spare = height() - barHeight - 2 * margin - pictureSize().height();
    painter.translate(gutterWidth, qFloor(spare / 2));
    painter.setRenderHint(QPainter::Antialiasing);
    paintPictures(painter);
    paintBar(painter);
}

void Filmstrip::paintPictures(QPainter& painter) const {
    const TimeScale time = scale();
    const QSizeF size = pictureSize();
    for (const Nanos moment : moments()) {
        const QRectF cell({time.xOf(moment) - size.width() / 2, barHeight + margin}, size);
        const auto shot = m_shots.find(m_clock.frameAt(moment));
        const bool isBeyond = moment - m_step >= m_clock.timeOf(m_clock.lastFrame());
        painter.setOpacity(isBeyond ? beyondAlpha : 1);
        paintPicture(painter, cell, shot == m_shots.end() ? QImage() : shot->second.image, turns(),
                     4);
        painter.setOpacity(1);
        if (moment >= m_clock.finish() && moment - m_step < m_clock.finish()) {
            painter.setPen(QPen(theme::sideColor(m_run.side), 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(cell.toRect()).adjusted(-2, -2, 2, 2), 6, 6);
        }
    }
}

void Filmstrip::paintBar(QPainter& painter) const {
    const TimeScale time = scale();
    const QColor color = theme::sideColor(m_run.side);
    const double y = barHeight - 3;
    const double tap = time.nearX({});
    const double end = time.nearX(m_clock.finish());
    painter.fillRect(QRectF(tap, y, end - tap, 2), color);

    QRectF taken;
    // After its tick, or else before it, or not at all.
    const auto paintMark = [&](double x, const QString& text, const QColor& ink) {
        painter.fillRect(QRectF(x - 1, y - 11, 2, 13), color);
        const double width = painter.fontMetrics().horizontalAdvance(text) + 2;
        for (const double left : {x + 5, x - 5 - width}) {
            const QRectF label(left, 0, width, y - 1);
            if (x >= 0 && x <= time.width && left >= 0 && label.right() <= time.width &&
                !label.intersects(taken)) {
                painter.setPen(ink);
                painter.drawText(label, Qt::AlignBottom, text);
                taken = label.adjusted(-gap, 0, gap, 0);
                return;
            }
        }
    };
    painter.setFont(theme::font(theme::TextSize::Small, QFont::DemiBold));
    paintMark(end, tr("End %1").arg(millisText(m_clock.finish())), color);
    if (const std::optional<Nanos> change = m_clock.firstChange()) {
        painter.setFont(theme::font(theme::TextSize::Small));
        paintMark(time.nearX(*change), tr("First change %1").arg(millisText(*change)),
                  theme::colors().dim);
    }
}

} // namespace framelens::ui
