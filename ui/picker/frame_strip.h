#pragma once

#include "ui/picker/strip_cells.h"

#include <QWidget>

namespace framelens::ui {

struct Picker;

/// The kept frames in a row that follows the current one, with a badge for each folded block.
/// Only the cells in view are painted or loaded.
class FrameStrip : public QWidget {
    Q_OBJECT

public:
    explicit FrameStrip(Picker& picker);

    /// Shows every frame whatever the folding.
    void setUnfolded(bool unfolded);
    /// The thumbnails are at most this high, and less if they are wide.
    void setThumbnailLimit(int height);

    bool canToggleBlock() const;
    /// Opens or folds the current frame's block.
    void toggleBlock();

    const StripCells& cells() const { return m_cells; }
    QRectF cellRect(int cell) const;

    /// The button of a fold.
    struct Badge {
        Fold fold;
        QString text;
        QRectF rect;
    };
    std::vector<Badge> badgesInView() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void rebuild();
    void measure();
    void follow();
    void scrollTo(double offset);
    void toggle(const Fold& fold);
    double pitch() const;
    int firstInView() const;
    int lastInView() const;
    std::optional<int> cellAt(QPointF point) const;
    std::optional<Badge> badgeAt(QPointF point) const;
    QString tipAt(QPointF point) const;
    std::vector<QColor> markColors(FrameNumber first, FrameNumber last) const;
    void paintCell(QPainter& painter, int cell) const;

    Picker& m_picker;
    StripCells m_cells;
    bool m_unfolded = false;
    int m_thumbnailLimit = 80;
    QSize m_thumbnail{1, 1};
    double m_offset = 0; ///< How far the row is scrolled, in pixels.
};

} // namespace framelens::ui
