#pragma once

#include "framelens/core/video.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <array>

namespace framelens::ui {

class PickerPictures;
class SceneEditor;
class SessionState;

/// Moves the current frame by the video's own timestamps. It only goes to frames that are ready,
/// so a mark is on the frame seen, and it drops those that come late. A step or a mark pauses it.
class Playback : public QObject {
    Q_OBJECT

public:
    /// How many times slower than the video each speed is.
    static constexpr std::array slowdowns{1, 2, 4, 8};

    Playback(SessionState& session, const SceneEditor& editor, PickerPictures& pictures);

    bool isPlaying() const { return m_ticks.isActive(); }
    /// From the last frame it begins again at the first.
    void toggle();
    void pause();

    int slowdown() const { return m_slowdown; }
    /// Kept within the slowdowns.
    void setSlowdown(int slowdown);

Q_SIGNALS:
    void changed();

private:
    void tick();
    Nanos videoTime() const;

    SessionState& m_session;
    PickerPictures& m_pictures;
    QTimer m_ticks;
    QElapsedTimer m_clock;
    Nanos m_from{};          ///< The video's time when the clock was started.
    FrameNumber m_frame = 0; ///< The last that this went to; any other is the user's step.
    int m_slowdown = 1;
};

} // namespace framelens::ui
