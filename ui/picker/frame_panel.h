#pragma once

#include "framelens/core/video.h"
#include "ui/picker/viewing/frame_image.h"
#include "ui/widgets/label.h"

#include <QWidget>

namespace framelens::ui {

struct Picker;

/// One large frame under its number and time. The caption always names the picture on show: until
/// the wanted frame arrives, that is its own thumbnail or the frame shown before.
class FramePanel : public QWidget {
    Q_OBJECT

public:
    enum class Role { Start, Current, End };

    static constexpr int captionHeight = 22;

    FramePanel(Picker& picker, Role role);

    /// None leaves the panel empty.
    void setFrame(std::optional<FrameNumber> frame);

    std::optional<FrameNumber> shownFrame() const { return m_shownFrame; }
    const QImage& shownPicture() const { return m_image.pixels; }
    /// Whether the wanted frame is still to come at full size.
    bool isLoading() const;

    QRectF pictureRect() const;
    /// From fractions of the upright picture to this widget.
    QTransform placement() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void forget();
    void refresh();
    void present(FrameNumber frame);
    void updateCaption();
    QString note() const;
    void paintEmpty(QPainter& painter, const QRectF& area) const;

    Picker& m_picker;
    Role m_role;
    Label* m_title;
    Label* m_time;
    std::optional<FrameNumber> m_wantedFrame;
    std::optional<FrameNumber> m_shownFrame;
    /// The frame shown, which serves a zoom or resize until it has been fetched at the new size.
    std::optional<media::CompactFrame> m_source;
    FrameImage m_image;
    std::optional<QPointF> m_held; ///< The point of the picture that a drag holds.
    bool m_hasPanned = false;
};

} // namespace framelens::ui
