#pragma once

#include "ui/picker/viewing/frame_supply.h"
#include "ui/state/picture_loader.h"

#include <array>

namespace framelens::ui {

class SceneEditor;

/// The picker's pictures. All its widgets share these two loaders, since each keeps a decoder.
class PickerPictures : public QObject {
    Q_OBJECT

public:
    /// Who wants thumbnails, in the order that they are served.
    enum class Viewer { Stage, Strip, SceneList };

    PickerPictures(Workbench& workbench, const SceneEditor& editor);

    /// While active, the current frame, its neighbours and the marked frames are kept loaded.
    /// Otherwise nothing is loaded or held.
    void setActive(bool active);
    bool isActive() const { return m_active; }

    /// The size in device pixels that all of the turned picture would have at the present zoom.
    /// Frames are kept no larger.
    void setShownSize(QSize size);

    /// The frame that playback wants next, which can be ahead of the current one; none when paused.
    void setPlayhead(std::optional<FrameNumber> frame);

    /// Whether the current frame shows what changed, and so needs the frame before it.
    bool showsDifference() const { return m_showsDifference; }
    void showDifference(bool on);

    /// Replaces what that viewer wanted before.
    void wantThumbnails(Viewer viewer, std::vector<FrameNumber> frames);

    /// Exactly that frame; none, or null, until it is loaded.
    std::optional<media::CompactFrame> frame(FrameNumber frame) const {
        return m_large.frame(frame);
    }
    QImage thumbnail(FrameNumber frame) const { return m_thumbnails.picture(frame); }
    /// Why the large picture cannot be loaded, if it cannot.
    QString failure(FrameNumber frame) const { return m_large.failure(frame); }

    /// Of the video as the user has turned it; empty without a video.
    QSizeF shape() const;

Q_SIGNALS:
    void largeLoaded(int frame);
    void thumbnailLoaded(int frame);
    void differenceToggled();

private:
    void followVideo();
    void followFrame();
    std::vector<FrameNumber> markedFrames() const;
    void wantLarge();
    void wantStandIns();

    Workbench& m_workbench;
    const SceneEditor& m_editor;
    FrameSupply m_large;
    PictureLoader m_thumbnails;
    std::array<std::vector<FrameNumber>, 3> m_wantedThumbnails;
    bool m_active = false;
    FrameNumber m_lastFrame = 0;
    Travel m_travel = Travel::Jump;
    std::optional<FrameNumber> m_playhead;
    bool m_showsDifference = false;
};

} // namespace framelens::ui
