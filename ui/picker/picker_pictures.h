#pragma once

#include "ui/state/picture_loader.h"

#include <array>

namespace framelens::ui {

class SceneEditor;

/// The picker's pictures. All its widgets share these two loaders, since each keeps a decoder.
class PickerPictures : public QObject {
    Q_OBJECT

public:
    /// Who wants thumbnails, in the order that they are served.
    enum class Viewer { Strip, SceneList };

    PickerPictures(Workbench& workbench, const SceneEditor& editor);

    /// While active, the current frame, its neighbours and the marked frames are kept loaded.
    /// Otherwise nothing is loaded or held.
    void setActive(bool active);

    /// Replaces what that viewer wanted before.
    void wantThumbnails(Viewer viewer, std::vector<FrameNumber> frames);

    /// Null until it is loaded.
    QImage large(FrameNumber frame) const { return m_large.picture(frame); }
    QImage thumbnail(FrameNumber frame) const { return m_thumbnails.picture(frame); }
    /// Why the large picture cannot be loaded, if it cannot.
    QString failure(FrameNumber frame) const { return m_large.failure(frame); }

    /// Of the video as the user has turned it; empty without a video.
    QSizeF shape() const;

Q_SIGNALS:
    void largeLoaded(int frame);
    void thumbnailLoaded(int frame);

private:
    void wantLarge();

    Workbench& m_workbench;
    const SceneEditor& m_editor;
    PictureLoader m_large;
    PictureLoader m_thumbnails;
    std::array<std::vector<FrameNumber>, 2> m_wantedThumbnails;
    bool m_active = false;
    FrameNumber m_lastFrame = 0;
    int m_direction = 1;
};

} // namespace framelens::ui
