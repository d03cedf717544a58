#include "ui/picker/stage_layout.h"

#include <algorithm>
#include <array>

namespace framelens::ui {
namespace {

constexpr int gap = 16;
/// What the captions need, however narrow the pictures.
constexpr int leastMarkWidth = 172;
constexpr int leastCurrentWidth = 296;

class Arranger {
public:
    Arranger(QSize area, QSizeF shape, StageMeasures measures)
        : m_area(area), m_shape(shape), m_measures(measures) {}

    StageLayout inRow() const {
        const int least = std::max(leastMarkWidth, m_area.width() / 5);
        const QSize current = currentIn(m_area.width() - 2 * (least + gap), m_area.height());
        const QSize mark = markIn((m_area.width() - current.width()) / 2 - gap, current.height());
        const int spare = m_area.width() - current.width() - 2 * mark.width();
        const int step = std::clamp(spare / 4, gap, 4 * gap);
        const QRect middle(centred(current), current);
        const int top = centred(mark).y();
        return {{{middle.left() - step - mark.width(), top}, mark},
                middle,
                {{middle.right() + 1 + step, top}, mark}};
    }

    StageLayout beside() const {
        const int least = std::max(leastMarkWidth, m_area.width() / 5);
        const QSize current = currentIn(m_area.width() - least - gap, m_area.height());
        const QSize mark =
            markIn(m_area.width() - current.width() - gap, (m_area.height() - gap) / 2);
        const QPoint corner =
            centred({current.width() + gap + mark.width(), 2 * mark.height() + gap});
        const QRect start({corner.x() + current.width() + gap, corner.y()}, mark);
        return {start,
                {{corner.x(), centred(current).y()}, current},
                start.translated(0, mark.height() + gap)};
    }

    StageLayout below() const {
        const int least = m_measures.caption + m_measures.button + m_area.height() / 5;
        const QSize current = currentIn(m_area.width(), m_area.height() - least - gap);
        const QSize mark =
            markIn((m_area.width() - gap) / 2, m_area.height() - current.height() - gap);
        const QPoint corner =
            centred({2 * mark.width() + gap, current.height() + gap + mark.height()});
        const QRect start({corner.x(), corner.y() + current.height() + gap}, mark);
        return {start,
                {{centred(current).x(), corner.y()}, current},
                start.translated(mark.width() + gap, 0)};
    }

private:
    QSize currentIn(int width, int height) const {
        return panelIn({width, height}, m_measures.caption, leastCurrentWidth);
    }

    QSize markIn(int width, int height) const {
        return panelIn({width, height}, m_measures.caption + m_measures.button, leastMarkWidth);
    }

    QSize panelIn(QSize room, int extraHeight, int leastWidth) const {
        const QSizeF pictureRoom =
            QSize(room.width(), room.height() - extraHeight).expandedTo({1, 1});
        const QSize picture = m_shape.scaled(pictureRoom, Qt::KeepAspectRatio).toSize();
        return {std::max(picture.width(), std::min(leastWidth, room.width())),
                picture.height() + extraHeight};
    }

    QPoint centred(QSize size) const {
        return {(m_area.width() - size.width()) / 2, (m_area.height() - size.height()) / 2};
    }

    QSize m_area;
    QSizeF m_shape;
    StageMeasures m_measures;
};

} // namespace

StageLayout arrangeStage(QSize area, QSizeF shape, StageMeasures measures) {
    const Arranger arranger(area, shape, measures);
    // Of equals the first wins: a row reads in the order of time.
    return std::ranges::max(std::array{arranger.inRow(), arranger.beside(), arranger.below()}, {},
                            [](const StageLayout& layout) { return layout.current.height(); });
}

} // namespace framelens::ui
