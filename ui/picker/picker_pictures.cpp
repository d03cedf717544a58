#include "ui/picker/picker_pictures.h"

#include "ui/picker/scene_editor.h"
#include "ui/state/workbench.h"
#include "ui/widgets/picture_painting.h"

namespace framelens::ui {

PickerPictures::PickerPictures(Workbench& workbench, const SceneEditor& editor)
    : m_workbench(workbench),
      m_editor(editor),
      m_large(workbench, PictureLoader::Quality::Large),
      m_thumbnails(workbench, PictureLoader::Quality::Thumbnail) {
    connect(&m_large, &PictureLoader::loaded, this, &PickerPictures::largeLoaded);
    connect(&m_thumbnails, &PictureLoader::loaded, this, &PickerPictures::thumbnailLoaded);
    connect(&workbench.view(), &Viewport::frameChanged, this, &PickerPictures::wantLarge);
    connect(&editor, &SceneEditor::changed, this, &PickerPictures::wantLarge);
    // These come after the loaders' own connections, which forget what was wanted.
    for (const auto signal : {&SessionState::sessionChanged, &SessionState::videoChanged}) {
        connect(&workbench.session(), signal, this, [this] {
            m_wantedThumbnails = {};
            wantLarge();
        });
    }
}

void PickerPictures::setActive(bool active) {
    m_active = active;
    if (active) {
        wantLarge();
    } else {
        m_large.release();
        m_thumbnails.release();
    }
}

void PickerPictures::wantThumbnails(Viewer viewer, std::vector<FrameNumber> frames) {
    m_wantedThumbnails.at(static_cast<std::size_t>(viewer)) = std::move(frames);
    std::vector<FrameNumber> all;
    for (const std::vector<FrameNumber>& wanted : m_wantedThumbnails) {
        all.insert(all.end(), wanted.begin(), wanted.end());
    }
    if (m_active) {
        m_thumbnails.want(std::move(all));
    }
}

QSizeF PickerPictures::shape() const {
    const auto& video = m_workbench.session().session().video;
    return video ? turned(QSizeF(video->index.size.width, video->index.size.height),
                          m_workbench.view().quarterTurns())
                 : QSizeF();
}

void PickerPictures::wantLarge() {
    if (!m_active) {
        return;
    }
    const FrameNumber frame = m_workbench.view().frame();
    if (frame != m_lastFrame) {
        m_direction = frame > m_lastFrame ? 1 : -1;
        m_lastFrame = frame;
    }
    std::vector<FrameNumber> wanted;
    for (const int ahead : {0, 1, 2, 3, -1}) {
        wanted.push_back(frame + ahead * m_direction);
    }
    // Last, since they take the decoder away from the current frame.
    for (const Mark mark : {Mark::Start, Mark::End}) {
        if (const std::optional<FrameNumber> marked = m_editor.draft().frame(mark)) {
            wanted.push_back(*marked);
        }
    }
    m_large.want(std::move(wanted));
}

} // namespace framelens::ui
