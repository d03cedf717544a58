#pragma once

#include "src/hud/frame.h"

#include <QObject>

#include <optional>

namespace framelens::hud {

/// Notices when the GUI thread stays away from its event loop for as long as a stall. It runs no
/// timer.
class BlockWatch : public QObject {
public:
    BlockWatch();

    /// How long the thread was blocked just before `frame`, or zero. Call it for each frame.
    Nanos takeBlockBefore(const Frame& frame);
    /// Call before work of the HUD's own, so that a block earlier in the turn is kept.
    void endTurn(Clock::time_point end);
    /// What has run in this turn of the loop is not held against the program.
    void forgiveTurn() { m_busySince.reset(); }

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    std::optional<Clock::time_point> m_busySince;
    Clock::time_point m_blockEnd;
    Nanos m_block{0};
};

} // namespace framelens::hud
