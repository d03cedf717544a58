#include "src/hud/block_watch.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QThread>

#include <utility>

namespace framelens::hud {

// Some dispatchers emit `awake` only after they have delivered the events. So either signal ends
// a turn, and the first event after it begins the next.
BlockWatch::BlockWatch() {
    const auto* dispatcher = QAbstractEventDispatcher::instance();
    const auto endNow = [this] { endTurn(Clock::now()); };
    connect(dispatcher, &QAbstractEventDispatcher::awake, this, endNow);
    connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, this, endNow);
    QCoreApplication::instance()->installEventFilter(this);
}

Nanos BlockWatch::takeBlockBefore(const Frame& frame) {
    const Clock::time_point start = frame.end - frame.drawTime;
    const bool isInTurn = m_busySince.has_value();
    endTurn(start);
    if (isInTurn) {
        m_busySince = frame.end;
    }
    const Nanos block = std::exchange(m_block, {});
    return start - m_blockEnd < shortestStall ? block : Nanos{0};
}

bool BlockWatch::eventFilter(QObject* /*target*/, QEvent* /*event*/) {
    // Without a running loop, waiting cannot be told from work.
    if (!m_busySince && thread()->loopLevel() > 0) {
        m_busySince = Clock::now();
    }
    return false;
}

void BlockWatch::endTurn(Clock::time_point end) {
    const auto since = std::exchange(m_busySince, std::nullopt);
    if (since && end - *since >= shortestStall) {
        m_block = end - *since;
        m_blockEnd = end;
    }
}

} // namespace framelens::hud
