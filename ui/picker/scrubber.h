#pragma once

#include "framelens/core/time.h"

#include <QWidget>

#include <optional>

namespace framelens::ui {

struct Picker;

/// The whole video along its time: where the picture changes, the scenes, the selected one's
/// visual progress and the current frame. Clicking or dragging goes to the frame on screen at that
/// moment.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(Picker& picker);

    double xOf(Nanos time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF track() const;
    Nanos length() const;
    void paintScenes(QPainter& painter) const;
    void paintChanges(QPainter& painter) const;
    void paintProgress(QPainter& painter) const;
    void paintFirstChange(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintPosition(QPainter& painter, std::optional<int> frame, const QColor& color) const;

    Picker& m_picker;
};

} // namespace framelens::ui
