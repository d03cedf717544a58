#include "ui/picker/frame_panel.h"

#include "ui/picker/badge.h"
#include "ui/picker/picker.h"
#include "ui/picker/picker_text.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace framelens::ui {
namespace {

using Role = FramePanel::Role;

constexpr double pictureRadius = 5;

Tone toneOf(Role role) {
    return role == Role::Start ? Tone::Good : role == Role::End ? Tone::Second : Tone::Normal;
}

} // namespace

FramePanel::FramePanel(Picker& picker, Role role)
    : m_picker(picker),
      m_role(role),
      m_title(new Label({}, theme::TextSize::Small, toneOf(role), QFont::DemiBold)),
      m_time(caption()) {
    m_title->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed); // The number is never elided.
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addStretch();
    row->addWidget(m_title, 0, Qt::AlignTop);
    row->addSpacing(theme::grid);
    row->addWidget(m_time, 0, Qt::AlignTop);
    row->addStretch();

    for (const auto signal : {&PickerPictures::largeLoaded, &PickerPictures::thumbnailLoaded}) {
        connect(&picker.pictures, signal, this, [this](FrameNumber frame) {
            if (frame == m_wantedFrame || (frame + 1 == m_wantedFrame && m_role == Role::Current)) {
                refresh();
            }
        });
    }
    for (const auto signal : {&SessionState::sessionChanged, &SessionState::videoChanged}) {
        connect(&picker.workbench.session(), signal, this, &FramePanel::forget);
    }
    connect(&picker.view(), &Viewport::rotated, this, qOverload<>(&QWidget::update));
    connect(&picker.magnifier, &Magnifier::changed, this, &FramePanel::refresh);
    connect(&picker.pictures, &PickerPictures::differenceToggled, this, &FramePanel::refresh);
}

void FramePanel::setFrame(std::optional<FrameNumber> frame) {
    if (std::exchange(m_wantedFrame, frame) != frame) {
        refresh();
    }
}

bool FramePanel::isLoading() const {
    return m_wantedFrame && !(m_shownFrame == m_wantedFrame && m_image.isExact) &&
           m_picker.pictures.failure(*m_wantedFrame).isEmpty();
}

void FramePanel::forget() {
    m_shownFrame.reset();
    m_source.reset();
    m_image = {};
    refresh();
}

void FramePanel::refresh() {
    const VideoIndex* index = m_picker.index();
    if (!index || !m_wantedFrame || *m_wantedFrame >= index->frameCount()) {
        m_shownFrame.reset();
        m_source.reset();
        m_image = {};
    } else {
        present(*m_wantedFrame);
    }
    updateCaption();
    update();
}

void FramePanel::present(FrameNumber frame) {
    const PickerPictures& pictures = m_picker.pictures;
    if (const std::optional<media::CompactFrame> exact = pictures.frame(frame)) {
        m_shownFrame = frame;
        m_source = exact;
    } else if (m_shownFrame != frame || !m_source) {
        const QImage thumbnail = pictures.thumbnail(frame);
        if (!thumbnail.isNull() || m_image.pixels.isNull() || !isLoading()) {
            m_shownFrame = frame;
            m_source.reset();
            m_image = FrameImage::ofThumbnail(thumbnail);
        }
    }
    if (m_source && m_shownFrame) {
        const bool compares = m_role == Role::Current && pictures.showsDifference();
        m_image = FrameImage::of(*m_source, m_picker.magnifier.visible(),
                                 compares ? pictures.frame(*m_shownFrame - 1) : std::nullopt);
    }
}

void FramePanel::updateCaption() {
    const VideoIndex* index = m_picker.index();
    const bool isShown = m_shownFrame && *m_shownFrame < index->frameCount();
    const FrameNumber frame = m_shownFrame.value_or(0);
    if (m_role == Role::Current) {
        m_title->setText(isShown ? tr("Frame %1").arg(frame) : QString());
        m_time->setText(isShown ? frameTimeText(*index, frame) : QString());
    } else {
        // A long number needs the room of the word before it.
        const QString number = frame < 10'000 ? tr("frame %1").arg(frame) : QString::number(frame);
        m_title->setText(dotted(
            {m_role == Role::Start ? tr("Start") : tr("End"), isShown ? number : QString()}));
        m_time->setText(isShown ? momentText(index->times[frame]) : QString());
    }
    const bool isLink = isShown && m_role != Role::Current;
    const Qt::CursorShape resting = isLink ? Qt::PointingHandCursor : Qt::ArrowCursor;
    setCursor(m_picker.magnifier.isZoomed() ? Qt::OpenHandCursor : resting);
    setAccessibleDescription(dotted({m_title->text(), m_time->text()}));
    setToolTip(isShown ? plainTip(m_picker.pictures.failure(frame)) : QString());
}

QRectF FramePanel::pictureRect() const {
    const QRectF exact = fitted(m_picker.pictures.shape(), rect().adjusted(0, captionHeight, 0, 0));
    return {exact.topLeft().toPoint(), exact.size().toSize()};
}

QTransform FramePanel::placement() const {
    return m_picker.magnifier.placement(pictureRect(), m_picker.view().quarterTurns());
}

QString FramePanel::note() const {
    if (isLoading()) {
        return m_shownFrame != m_wantedFrame
                   ? tr("Loading frame %1…").arg(m_wantedFrame.value_or(0))
                   : tr("Loading…");
    }
    if (!m_image.isExact) {
        return m_image.pixels.isNull() ? tr("No picture") : tr("Thumbnail only");
    }
    if (m_role != Role::Current) {
        return {};
    }
    QString difference;
    if (m_picker.pictures.showsDifference() && m_image.hasChanges != true) {
        const FrameNumber before = m_shownFrame.value_or(0) - 1;
        const bool isComing = before >= 0 && m_picker.pictures.failure(before).isEmpty();
        const QString missing = isComing ? tr("Comparing…") : tr("No frame before");
        difference = m_image.hasChanges.has_value() ? tr("No change") : missing;
    }
    const Magnifier& magnifier = m_picker.magnifier;
    return dotted(
        {magnifier.isZoomed() ? tr("Zoom %1×").arg(magnifier.factor(), 0, 'g', 2) : QString(),
         difference});
}

void FramePanel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(theme::TextSize::Small));
    const QRectF area = pictureRect();
    if (!m_wantedFrame) {
        paintEmpty(painter, area);
        return;
    }
    const bool isStale = m_shownFrame != m_wantedFrame;
    painter.setOpacity(isStale ? 0.6 : 1.0);
    m_image.paint(painter, area, placement(), m_picker.view().quarterTurns());
    painter.setOpacity(1.0);

    if (const QString text = note(); !text.isEmpty()) {
        const QPointF centre(area.center().x(), area.bottom() - 2.5 * theme::grid);
        paintBadge(painter, badgeRect(text, centre), text, theme::colors().raised,
                   theme::colors().text);
    }
}

void FramePanel::paintEmpty(QPainter& painter, const QRectF& area) const {
    painter.setPen(QPen(theme::withAlpha(theme::colors().dim, 0.45), 1, Qt::DashLine));
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), pictureRadius, pictureRadius);
    painter.setPen(theme::colors().dim);
    painter.drawText(area.adjusted(theme::grid, 0, -theme::grid, 0),
                     Qt::AlignCenter | Qt::TextWordWrap,
                     m_role == Role::Start ? tr("The first frame that shows the touch")
                                           : tr("The first frame with the content fully shown"));
}

void FramePanel::mousePressEvent(QMouseEvent* event) {
    m_held = placement().inverted().map(event->position());
    m_hasPanned = false;
}

void FramePanel::mouseMoveEvent(QMouseEvent* event) {
    Magnifier& magnifier = m_picker.magnifier;
    if (!m_held || event->buttons() == Qt::NoButton || !magnifier.isZoomed()) {
        return;
    }
    constexpr double slip = 3;
    m_hasPanned |= (placement().map(*m_held) - event->position()).manhattanLength() > slip;
    if (m_hasPanned) {
        magnifier.pan(*m_held - placement().inverted().map(event->position()));
    }
}

void FramePanel::mouseReleaseEvent(QMouseEvent* event) {
    if (m_held && !m_hasPanned && m_wantedFrame && event->button() == Qt::LeftButton) {
        m_picker.view().setFrame(*m_wantedFrame);
    }
    m_held.reset();
}

void FramePanel::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    m_picker.magnifier.zoom(notches, placement().inverted().map(event->position()));
}

} // namespace framelens::ui
