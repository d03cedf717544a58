#include "ui/session/pictures/picture_strip.h"

#include "framelens/app/screenshot_folding.h"
#include "ui/session/pictures/session_pictures.h"
#include "ui/session/timeline/time_text.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/picture_painting.h"

#include <QPainter>

#include <utility>

namespace framelens::ui {
namespace {

constexpr int gap = 2;
constexpr double narrowestPicture = 16;
constexpr Nanos nearEnough = std::chrono::seconds(1);

/// Slots in a row that would all show the picture before them.
struct StillBar {
    QRectF area;
    Nanos stayed{};
};

void paintStill(QPainter& painter, const StillBar& bar) {
    painter.setOpacity(0.14);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colors().dim);
    painter.drawRoundedRect(bar.area, 3, 3);
    painter.setOpacity(1);
    painter.setPen(theme::colors().dim);
    painter.setFont(theme::font(theme::TextSize::Small));
    const QString length = lengthText(bar.stayed);
    for (const QString& text : {QObject::tr("Still for %1").arg(length), length}) {
        if (painter.fontMetrics().horizontalAdvance(text) + gap <= bar.area.width()) {
            painter.drawText(bar.area, Qt::AlignCenter, text);
            break;
        }
    }
}

} // namespace

PictureStrip::PictureStrip(Workbench& workbench)
    : TimelineRow(workbench.view(), tr("Screens")),
      m_workbench(workbench),
      m_state(workbench.session()),
      m_loader(workbench, PictureLoader::Quality::Thumbnail) {
    setObjectName("pictureStrip");
    connect(&m_state, &SessionState::sessionChanged, this, &PictureStrip::showSession);
    connect(&m_state, &SessionState::videoChanged, this, &PictureStrip::showSession);
    connect(&m_state, &SessionState::annotationsChanged, this, &PictureStrip::invalidate);
    connect(&view(), &Viewport::rotated, this, &PictureStrip::invalidate);
    connect(&m_loader, &PictureLoader::loaded, this, &PictureStrip::takePicture);
    hide();
}

void PictureStrip::toggleFolding() {
    m_folds = !m_folds;
    m_workbench.status().notify(m_folds ? tr("A still screen takes one slot.")
                                        : tr("Every slot shows its screenshot."));
    invalidate();
}

void PictureStrip::requestFolding() {
    if (!m_folds || m_askedForFolding || m_state.session().screenshotTimes.empty()) {
        return;
    }
    m_askedForFolding = true;
    m_foldingJobs.submit(
        [library = m_workbench.store(), session = m_state.session()](const Task& task) {
            return app::foldStoredScreenshots(*library, session, {}, task);
        },
        [this](Folding folding) {
            m_folding = std::move(folding);
            invalidate();
        },
        // The strip is still right unfolded, and a picture that cannot be read says so itself.
        [](const QString&) {});
}

std::optional<std::pair<int, int>> PictureStrip::stillOf(int number) const {
    if (!m_folds || !m_folding) {
        return std::nullopt;
    }
    const std::vector<FrameNumber>& starts = m_folding->blockStarts;
    const auto next = std::ranges::upper_bound(starts, number);
    const int first = *(next - 1);
    const int last = (next == starts.end() ? m_folding->frameCount : *next) - 1;
    return first < last ? std::optional(std::pair(first, last)) : std::nullopt;
}

void PictureStrip::showSession() {
    const auto source = pictureSource(m_state.session());
    if (source) {
        m_loader.setSource(*source);
    }
    setVisible(source.has_value());
    m_shape = expectedPictureSize(m_state.session());
    m_knowsShape = false;
    m_foldingJobs.cancelAll();
    m_folding.reset();
    m_askedForFolding = false;
    invalidate();
}

void PictureStrip::takePicture(int number) {
    if (const QImage picture = m_loader.picture(number); !picture.isNull() && !m_knowsShape) {
        m_shape = picture.size();
        m_knowsShape = true;
    }
    invalidate();
}

void PictureStrip::paintContent(QPixmap& canvas) {
    const TimeScale time = scale();
    const int turns = view().quarterTurns();
    const QSizeF shape = turned(m_shape, turns);
    const int pictureHeight = height() - 2 * gap;
    const double pictureWidth =
        std::round(std::max(narrowestPicture, pictureHeight * shape.width() / shape.height()));
    const Nanos slotLength = std::max(Nanos{1}, time.lengthOf(pictureWidth + gap));

    QPainter painter(&canvas);
    painter.setClipRect(plotArea());
    std::vector<int> wanted;
    std::vector<StillBar> bars;
    std::optional<std::pair<int, int>> stillBefore;
    m_slots.clear();
    const Nanos first = time.range.start - (time.range.start - view().span().start) % slotLength;
    for (Nanos start = first; start < time.range.end; start += slotLength) {
        const Nanos middle = std::min(start + slotLength / 2, view().span().end);
        const std::optional<TimedPicture> timed = pictureAt(m_state.session(), middle);
        if (!timed) {
            break;
        }
        const QRectF slot(gutterWidth + std::round(time.xOf(start)), gap, pictureWidth,
                          pictureHeight);
        const auto still = stillOf(timed->number);
        if (std::exchange(stillBefore, still) == still && still) {
            if (m_slots.back()) {
                const std::vector<Nanos>& times = m_state.session().screenshotTimes;
                bars.push_back({slot, times.at(still->second) - times.at(still->first)});
            }
            bars.back().area.setRight(slot.right());
            m_slots.emplace_back();
            continue;
        }
        m_slots.emplace_back(timed->number);
        wanted.push_back(timed->number);
        const QImage picture = m_loader.picture(timed->number);
        const bool isNear = abs(timed->time - middle) <= std::max(slotLength, nearEnough);
        painter.setOpacity(isNear ? 1 : 0.35);
        paintPicture(painter, picture.isNull() ? slot : fitted(turned(picture.size(), turns), slot),
                     picture, turns, 3);
    }
    for (const StillBar& bar : bars) {
        paintStill(painter, {bar.area.intersected(plotArea()), bar.stayed});
    }
    m_loader.want(std::move(wanted));
    requestFolding();
}

void PictureStrip::hideEvent(QHideEvent*) {
    m_loader.want({});
    invalidate();
}

} // namespace framelens::ui
