#pragma once

#include "framelens/core/video.h"
#include "ui/widgets/label.h"

#include <QImage>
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
    const QImage& shownPicture() const { return m_shownPicture; }
    /// Whether the wanted frame is still to come at full size.
    bool isLoading() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void forget();
    void refresh();
    void updateCaption();
    void paintEmpty(QPainter& painter, const QRectF& area) const;
    QRectF pictureRect() const;

    Picker& m_picker;
    Role m_role;
    Label* m_title;
    Label* m_time;
    std::optional<FrameNumber> m_wantedFrame;
    std::optional<FrameNumber> m_shownFrame;
    QImage m_shownPicture;
    bool m_isSharp = false;
};

} // namespace framelens::ui
