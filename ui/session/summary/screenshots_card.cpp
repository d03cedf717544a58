#include "ui/session/summary/screenshots_card.h"

#include "framelens/core/text.h"
#include "ui/state/workbench.h"
#include "ui/widgets/label.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QSlider>

namespace framelens::ui {
namespace {

/// Keeps the keys that move it, which the Go menu would otherwise take.
class PagingSlider : public QSlider {
public:
    PagingSlider() : QSlider(Qt::Horizontal) {}

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* press = static_cast<QKeyEvent*>(event);
            const bool moves = press->key() >= Qt::Key_Home && press->key() <= Qt::Key_PageDown;
            event->setAccepted(moves && press->modifiers() == Qt::NoModifier);
            return true;
        }
        return QSlider::event(event);
    }
};

} // namespace

/// The chosen picture and as many later ones as there is room for.
class ScreenshotsCard::Strip : public QWidget {
public:
    Strip(PictureLoader& pictures, const std::vector<Nanos>& times)
        : m_pictures(pictures), m_times(times) {
        setFixedHeight(pictureHeight + captionHeight);
    }

    void startAt(int number) {
        m_first = number;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setFont(theme::font(theme::TextSize::Body));
        std::vector<int> wanted;
        double left = 0;
        for (int number = m_first; number < std::ssize(m_times); ++number) {
            const QImage picture = m_pictures.picture(number);
            m_shape = picture.isNull() ? m_shape : QSizeF(picture.size());
            const QRectF tile({left, 0},
                              m_shape.scaled(width(), pictureHeight, Qt::KeepAspectRatio));
            if (number > m_first && tile.right() > width()) {
                break;
            }
            wanted.push_back(number);
            paintPicture(painter, tile, picture, 0, 6);
            painter.drawText(tile, Qt::AlignCenter | Qt::TextWordWrap, m_pictures.failure(number));
            painter.drawText(QRectF(left, tile.bottom(), tile.width(), captionHeight),
                             Qt::AlignCenter,
                             toQt(clockText(m_times[static_cast<std::size_t>(number)], 3)));
            left = tile.right() + theme::grid;
        }
        m_pictures.want(std::move(wanted));
    }

private:
    static constexpr int pictureHeight = 320;
    static constexpr int captionHeight = 26;

    PictureLoader& m_pictures;
    const std::vector<Nanos>& m_times;
    QSizeF m_shape{9, 16}; ///< Of the last picture that was loaded.
    int m_first = 0;
};

ScreenshotsCard::ScreenshotsCard(Workbench& workbench)
    : m_times(workbench.session().session().screenshotTimes),
      m_pictures(workbench, PictureLoader::Quality::Large),
      m_position(caption()),
      m_strip(new Strip(m_pictures, m_times)) {
    setObjectName("screenshots");
    m_pictures.setSource(PictureLoader::Source::Screenshots);
    connect(&m_pictures, &PictureLoader::loaded, m_strip, [this] { m_strip->update(); });

    auto* slider = new PagingSlider;
    slider->setAccessibleName(tr("Screenshot"));
    slider->setRange(0, static_cast<int>(m_times.size()) - 1);
    slider->setPageStep(1);
    connect(slider, &QSlider::valueChanged, this, &ScreenshotsCard::choose);

    addTitle(tr("Screenshots"))->addWidget(m_position);
    body()->addWidget(m_strip);
    body()->addWidget(slider);
    slider->setVisible(m_times.size() > 1);
    choose(0);
}

void ScreenshotsCard::choose(int number) {
    m_position->setText(tr("%1 of %2").arg(number + 1).arg(m_times.size()));
    m_strip->startAt(number);
}

} // namespace framelens::ui
