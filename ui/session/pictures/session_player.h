#pragma once

#include "ui/widgets/player.h"

namespace framelens::ui {

class PictureLoader;
class SessionState;

/// Moves the cursor in real time, and the view after it. It only goes to moments whose picture is
/// ready, so picture and charts never disagree: late pictures are skipped, and a decoder that
/// cannot keep up slows the clock. Any other move of the cursor pauses it.
class SessionPlayer : public Player {
public:
    /// While it plays, it is the one to tell `pictures` what to load.
    SessionPlayer(SessionState& state, PictureLoader& pictures);

protected:
    /// Keeps a pointer that merely passes over the charts from taking the cursor.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<Nanos> begin() override;
    void tick() override;
    void end() override;
    Nanos latestReady(Nanos due);
    void moveTo(Nanos time);

    SessionState& m_state;
    PictureLoader& m_pictures;
    Nanos m_cursor{}; ///< The last that this went to; any other is the user's move.
};

} // namespace framelens::ui
