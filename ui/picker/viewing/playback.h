#pragma once

#include "framelens/core/video.h"
#include "ui/widgets/player.h"

namespace framelens::ui {

class PickerPictures;
class SceneEditor;
class SessionState;

/// Moves the current frame by the video's own timestamps. It only goes to frames that are ready,
/// so a mark is on the frame seen, and it drops those that come late. A step or a mark pauses it.
class Playback : public Player {
public:
    Playback(SessionState& session, const SceneEditor& editor, PickerPictures& pictures);

private:
    std::optional<Nanos> begin() override;
    void tick() override;
    void end() override;

    SessionState& m_session;
    PickerPictures& m_pictures;
    FrameNumber m_frame = 0; ///< The last that this went to; any other is the user's step.
};

} // namespace framelens::ui
