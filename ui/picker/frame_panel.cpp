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
            if (frame == m_wantedFrame) {
                refresh();
            }
        });
    }
    for (const auto signal : {&SessionState::sessionChanged, &SessionState::videoChanged}) {
        connect(&picker.workbench.session(), signal, this, &FramePanel::forget);
    }
    connect(&picker.view(), &Viewport::rotated, this, qOverload<>(&QWidget::update));
}

void FramePanel::setFrame(std::optional<FrameNumber> frame) {
    m_wantedFrame = frame;
    refresh();
}

bool FramePanel::isLoading() const {
    return m_wantedFrame && !(m_shownFrame == m_wantedFrame && m_isSharp) &&
           m_picker.pictures.failure(*m_wantedFrame).isEmpty();
}

void FramePanel::forget() {
    m_shownFrame.reset();
    m_shownPicture = {};
    m_isSharp = false;
    refresh();
}

void FramePanel::refresh() {
    const VideoIndex* index = m_picker.index();
    if (!index || !m_wantedFrame || *m_wantedFrame >= index->frameCount()) {
        m_shownFrame.reset();
        m_shownPicture = {};
    } else if (m_shownFrame != m_wantedFrame || !m_isSharp) {
        const QImage large = m_picker.pictures.large(*m_wantedFrame);
        const QImage best = large.isNull() ? m_picker.pictures.thumbnail(*m_wantedFrame) : large;
        if (!best.isNull() || m_shownPicture.isNull() || !isLoading()) {
            m_shownFrame = m_wantedFrame;
            m_shownPicture = best;
            m_isSharp = !large.isNull();
        }
    }
    updateCaption();
    update();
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
        setCursor(isShown ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
    setAccessibleDescription(dotted({m_title->text(), m_time->text()}));
    setToolTip(isShown ? plainTip(m_picker.pictures.failure(frame)) : QString());
}

QRectF FramePanel::pictureRect() const {
    return fitted(m_picker.pictures.shape(), rect().adjusted(0, captionHeight, 0, 0));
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
    paintPicture(painter, area, m_shownPicture, m_picker.view().quarterTurns(), pictureRadius);
    painter.setOpacity(1.0);

    QString note;
    if (isLoading()) {
        note = isStale ? tr("Loading frame %1…").arg(*m_wantedFrame) : tr("Loading…");
    } else if (!m_isSharp) {
        note = m_shownPicture.isNull() ? tr("No picture") : tr("Thumbnail only");
    }
    if (!note.isEmpty()) {
        const QPointF centre(area.center().x(), area.bottom() - 2.5 * theme::grid);
        paintBadge(painter, badgeRect(note, centre), note, theme::colors().raised,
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
    if (m_wantedFrame && event->button() == Qt::LeftButton) {
        m_picker.view().setFrame(*m_wantedFrame);
    }
}

} // namespace framelens::ui
