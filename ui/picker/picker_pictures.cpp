#include "ui/picker/picker_pictures.h"

#include "ui/picker/scene_editor.h"
#include "ui/state/workbench.h"
#include "ui/widgets/picture_painting.h"

namespace framelens::ui {

PickerPictures::PickerPictures(Workbench& workbench, const SceneEditor& editor)
    : m_workbench(workbench),
      m_editor(editor),
      m_thumbnails(workbench, PictureLoader::Quality::Thumbnail) {
    connect(&m_large, &FrameSupply::loaded, this, &PickerPictures::largeLoaded);
    connect(&m_large, &FrameSupply::loaded, this, &PickerPictures::wantStandIns);
    connect(&m_thumbnails, &PictureLoader::loaded, this, &PickerPictures::thumbnailLoaded);
    connect(&workbench.view(), &Viewport::frameChanged, this, &PickerPictures::followFrame);
    connect(&editor, &SceneEditor::changed, this, &PickerPictures::wantLarge);
    // These come after the thumbnail loader's own connections, which forget what was wanted.
    for (const auto signal : {&SessionState::sessionChanged, &SessionState::videoChanged}) {
        connect(&workbench.session(), signal, this, [this] {
            m_wantedThumbnails = {};
            followVideo();
        });
    }
}

void PickerPictures::setActive(bool active) {
    m_active = active;
    followVideo();
    if (!active) {
        m_thumbnails.release();
    }
}

void PickerPictures::setShownSize(QSize size) {
    const QSize whole = shape().toSize();
    const bool isReduced = size.width() < whole.width() && size.height() < whole.height();
    const QSize upright =
        turned(isReduced ? size : whole, m_workbench.view().quarterTurns()).toSize();
    m_large.setSize({upright.width(), upright.height()});
}

void PickerPictures::setPlayhead(std::optional<FrameNumber> frame) {
    if (frame != m_playhead) {
        m_playhead = frame;
        m_travel = Travel::Jump;
        wantLarge();
    }
}

void PickerPictures::showDifference(bool on) {
    m_showsDifference = on;
    wantLarge();
    Q_EMIT differenceToggled();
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

void PickerPictures::followVideo() {
    m_large.setVideo(m_active ? m_workbench.session().session().video : nullptr);
    m_lastFrame = m_workbench.view().frame();
    m_travel = Travel::Jump;
    m_playhead.reset();
    wantLarge();
}

void PickerPictures::followFrame() {
    const FrameNumber frame = m_workbench.view().frame();
    const int step = frame - std::exchange(m_lastFrame, frame);
    m_travel = step == 1 ? Travel::Forwards : step == -1 ? Travel::Backwards : Travel::Jump;
    wantLarge();
}

std::vector<FrameNumber> PickerPictures::markedFrames() const {
    std::vector<FrameNumber> frames;
    for (const Mark mark : {Mark::Start, Mark::End}) {
        if (const std::optional<FrameNumber> marked = m_editor.draft().frame(mark)) {
            frames.push_back(*marked);
        }
    }
    return frames;
}

void PickerPictures::wantLarge() {
    const FrameNumber frame = m_workbench.view().frame();
    std::vector<FrameNumber> pinned = markedFrames();
    if (m_showsDifference && !m_playhead) {
        pinned.insert(pinned.begin(), frame - 1);
    }
    m_large.want(m_playhead.value_or(frame), m_playhead ? Travel::Playing : m_travel,
                 std::move(pinned));
    wantStandIns();
}

/// A frame that cannot be decoded, as when the video has gone, may still have a stored thumbnail.
void PickerPictures::wantStandIns() {
    std::vector<FrameNumber> failed = markedFrames();
    failed.push_back(m_workbench.view().frame());
    std::erase_if(failed, [this](FrameNumber frame) { return failure(frame).isEmpty(); });
    if (failed != m_wantedThumbnails.at(static_cast<std::size_t>(Viewer::Stage))) {
        wantThumbnails(Viewer::Stage, std::move(failed));
    }
}

} // namespace framelens::ui
