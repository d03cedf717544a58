#include "ui/session/pictures/picture_panel.h"

#include "ui/session/pictures/cursor_picture.h"
#include "ui/session/pictures/cursor_readout.h"
#include "ui/session/pictures/picture_controls.h"
#include "ui/session/pictures/session_pictures.h"
#include "ui/state/workbench.h"
#include "ui/widgets/label.h"

namespace framelens::ui {
namespace {

using theme::grid;

/// To have the readout beside it, a picture may shrink to this share of its size.
constexpr double leastShareBeside = 0.75;
constexpr int tallestSpreadReadout = 14 * grid;

} // namespace

PicturePanel::PicturePanel(Workbench& workbench)
    : m_state(workbench.session()),
      m_picture(new CursorPicture(workbench)),
      m_readout(new CursorReadout(m_state, this)),
      m_description(caption()),
      m_controls(new PictureControls(workbench, m_picture->player())) {
    m_description->setObjectName("pictureCaption");
    for (QWidget* part : std::initializer_list<QWidget*>{m_picture, m_description, m_controls}) {
        part->setParent(this);
    }
    connect(m_picture, &CursorPicture::changed, this, [this] {
        m_description->setText(m_picture->description());
        Q_EMIT changed();
    });
    connect(m_readout, &CursorReadout::roomChanged, this, &PicturePanel::changed);
}

void PicturePanel::fit(int width, int tallest) {
    const bool hasPictures = pictureSource(m_state.session()).has_value();
    const auto pictureIn = [&](int room) {
        return m_picture->shape().scaled(room, tallest, Qt::KeepAspectRatio);
    };
    const int besideWidth = width - ReadoutView::uprightWidth() - grid;
    const bool isBeside =
        hasPictures && !m_readout->isHidden() &&
        pictureIn(besideWidth).width() >= leastShareBeside * pictureIn(width).width();
    m_readout->setSpread(isBeside ? 0 : width);

    int top = 0;
    const auto place = [&](QWidget* part, int partWidth, int height) {
        part->setVisible(hasPictures);
        part->setGeometry(0, top, partWidth, height);
        top += hasPictures ? height + grid / 2 : 0;
    };
    const int pictureWidth = isBeside ? besideWidth : width;
    place(m_picture, pictureWidth,
          std::max(qRound(pictureIn(pictureWidth).height()),
                   isBeside ? m_readout->sizeHint().height() : 0));
    place(m_description, width, m_description->sizeHint().height());
    place(m_controls, width, m_controls->sizeHint().height());
    m_readout->move(isBeside ? QPoint(besideWidth + grid, 0) : QPoint(0, top));
    if (!isBeside && !m_readout->isHidden()) {
        top += m_readout->sizeHint().height() + grid / 2;
    }
    setFixedSize(width, std::max(0, top - grid / 2));
    setVisible(top > 0);
}

int PicturePanel::controlsHeight() const {
    return m_description->sizeHint().height() + m_controls->sizeHint().height() + grid +
           (m_readout->isHidden() ? 0 : tallestSpreadReadout);
}

} // namespace framelens::ui
