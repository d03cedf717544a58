#include "ui/session/pictures/picture_controls.h"

#include "ui/session/pictures/align_dialog.h"
#include "ui/session/pictures/session_pictures.h"
#include "ui/session/pictures/session_player.h"
#include "ui/session/timeline/entry_field.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/player_buttons.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QToolButton>

namespace framelens::ui {
namespace {

using theme::grid;

constexpr double longestOffsetSeconds = 24 * 3600;

} // namespace

PictureControls::PictureControls(Workbench& workbench, SessionPlayer& player)
    : m_state(workbench.session()),
      m_offset(new EntryField),
      m_offsetPart(makeOffsetPart(workbench, player)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QToolButton* each : {playButton(player), speedButton(player)}) {
        each->setFixedHeight(3 * grid);
        row->addWidget(each);
    }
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

    auto* align = new QToolButton;
    align->setObjectName("alignVideo");
    align->setToolTip(plainTip(tr("Pick the video frame that shows the moment at the cursor (L)")));
    align->setFocusPolicy(Qt::TabFocus);
    align->setFont(theme::font(theme::TextSize::Small, QFont::Medium));
    align->setFixedHeight(3 * grid);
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
