#pragma once

#include "src/hud/worker.h"

#include <QImage>
#include <QJsonObject>

#include <atomic>

namespace framelens::hud {

/// Writes a session folder as it goes. Its time 0 is the end of the first frame, and what comes
/// before that is dropped. It must outlive the jobs that it gives to a worker.
class Recording {
public:
    /// Check `error` afterwards.
    Recording(const QString& folder, const QString& name, double refreshHz);

    /// `blocked` is how long the event loop kept the frame waiting. It is written as draw time,
    /// which is all that tells a stall from a pause. The session's warnings say so.
    void addFrame(const Frame& frame, Nanos blocked);
    void addSample(const ResourceSample& sample);
    /// Frames may go unseen from now until the next that is added.
    void addHole();
    /// Hands over what was added.
    void flush(Worker& worker);

    /// True once in each second, unless the last screenshot is still being written.
    bool wantsScreenshot(Clock::time_point now) const;
    void addScreenshot(Clock::time_point time, QImage picture, Worker& worker);

    /// It takes two timestamps to make a frame time.
    bool hasFrames() const { return m_frames >= 2; }
    QString error() const;

private:
    void addRow(Clock::time_point end, Nanos drawTime);
    void announceStalls();
    void append(const QString& name, const QByteArray& text);
    void replace(const QString& name, const QByteArray& content);
    void fail(const QString& message);

    QString m_folder;
    QJsonObject m_manifest;
    Clock::time_point m_origin;
    Clock::time_point m_lastEnd;
    std::int64_t m_frames = 0;
    std::int64_t m_blockedFrames = 0;
    std::int64_t m_pauseRows = 0;
    bool m_isInHole = false;
    bool m_hasCounters = false;
    Clock::time_point m_screenshotDue;
    QByteArray m_manifestText; ///< These three are not yet handed over.
    QByteArray m_frameRows;
    QByteArray m_counterRows;

    std::atomic<bool> m_isWritingScreenshot = false;
    mutable std::mutex m_errorMutex;
    QString m_error;
};

} // namespace framelens::hud
