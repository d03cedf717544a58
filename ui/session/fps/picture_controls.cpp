#include "ui/session/fps/picture_controls.h"

#include "ui/session/fps/align_dialog.h"
#include "ui/session/fps/entry_field.h"
#include "ui/session/fps/session_pictures.h"
#include "ui/session/fps/session_player.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace framelens::ui {
namespace {

using theme::grid;

constexpr double longestOffsetSeconds = 24 * 3600;

QString speedText(int slowdown) {
    return slowdown == 1 ? QString("1×") : QString("1/%1×").arg(slowdown);
}

QToolButton* textButton(const QString& name, const QString& tip) {
    auto* made = new QToolButton;
    made->setObjectName(name);
    made->setToolTip(plainTip(tip));
    made->setFocusPolicy(Qt::TabFocus);
    made->setFont(theme::font(theme::TextSize::Small, QFont::Medium));
    made->setFixedHeight(3 * grid);
    return made;
}

QToolButton* playButton(SessionPlayer& player) {
    QToolButton* made = iconButton("play", QObject::tr("Play or pause (Space)"));
    made->setObjectName("playSession");
    made->setFixedSize(3 * grid, 3 * grid);
    QObject::connect(made, &QToolButton::clicked, &player, &SessionPlayer::toggle);
    QObject::connect(&player, &SessionPlayer::changed, made, [made, &player] {
        made->setIcon(theme::icon(player.isPlaying() ? "pause" : "play", &theme::Colors::text));
    });
    return made;
}

QToolButton* speedButton(SessionPlayer& player) {
    QToolButton* made =
        textButton("sessionSpeed", QObject::tr("Playing speed ([ slower, ] faster)"));
    made->setFixedWidth(5 * grid);
    made->setText(speedText(player.slowdown()));
    made->setPopupMode(QToolButton::InstantPopup);
    made->setMenu(new QMenu(made));
    for (const int slowdown : SessionPlayer::slowdowns) {
        made->menu()->addAction(speedText(slowdown), &player,
                                [&player, slowdown] { player.setSlowdown(slowdown); });
    }
    QObject::connect(&player, &SessionPlayer::changed, made,
                     [made, &player] { made->setText(speedText(player.slowdown())); });
    return made;
}

} // namespace

PictureControls::PictureControls(Workbench& workbench, SessionPlayer& player)
    : m_state(workbench.session()),
      m_offset(new EntryField),
      m_offsetPart(makeOffsetPart(workbench, player)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(playButton(player));
    row->addWidget(speedButton(player));
    row->addStretch();
    row->addWidget(m_offsetPart);

    connect(m_offset, &EntryField::committed, this, &PictureControls::setOffset);
    connect(m_offset, &EntryField::ended, this, &PictureControls::showOffset);
    connect(&m_state, &SessionState::sessionChanged, m_offset, &EntryField::cancel);
    connect(&m_state, &SessionState::sessionChanged, this, &PictureControls::showOffset);
    connect(&m_state, &SessionState::annotationsChanged, this, &PictureControls::showOffset);
    showOffset();
}

QWidget* PictureControls::makeOffsetPart(Workbench& workbench, SessionPlayer& player) {
    m_offset->setObjectName("videoOffset");
    m_offset->setAccessibleName(tr("Video offset in seconds"));
    m_offset->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_offset->setFixedSize(10 * grid, 3 * grid);
    m_offset->setToolTip(
        plainTip(tr("The time on the ruler of the video's first frame. It is negative if the "
                    "recording began before the frame log.")));

    QToolButton* align = textButton(
        "alignVideo", tr("Pick the video frame that shows the moment at the cursor (L)"));
    align->setText(tr("Line up…"));
    connect(align, &QToolButton::clicked, this, [this, &workbench, &player] {
        player.pause();
        askToAlignVideo(*this, workbench);
    });

    auto* part = new QWidget;
    auto* row = new QHBoxLayout(part);
    row->setContentsMargins({});
    row->setSpacing(grid / 2);
    row->addWidget(align);
    row->addWidget(m_offset);
    row->addWidget(caption(tr("s")));
    return part;
}

void PictureControls::showOffset() {
    m_offsetPart->setVisible(m_state.session().capture &&
                             pictureSource(m_state.session()) == PictureLoader::Source::Video);
    m_offset->setText(QString::number(toSeconds(m_state.annotations().videoOffset), 'f', 3));
}

void PictureControls::setOffset(const QString& seconds) {
    const std::optional<double> value = typedNumber(seconds);
    if (m_offset->isModified() && value && std::abs(*value) <= longestOffsetSeconds) {
        m_state.edit(tr("Align the video"), [&](Annotations& annotations) {
            annotations.videoOffset = fromSeconds(*value);
            annotations.videoAlignment = VideoAlignment::Stated;
        });
    }
}

} // namespace framelens::ui
