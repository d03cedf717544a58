#include "src/hud/recording.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>
#include <QSysInfo>

#include <utility>

namespace framelens::hud {
namespace {

using namespace std::chrono_literals;

constexpr int longestScreenshotSide = 1280;

/// FrameLens takes a frame that waited longer for idle time.
constexpr Nanos longestWait = 250ms;

QString framesText(std::int64_t count) {
    return QString::number(count) + (count == 1 ? " frame" : " frames");
}

QByteArray cell(std::optional<double> value) {
    return value ? QByteArray::number(*value, 'f', 2) : QByteArray();
}

QByteArray asPng(QImage picture) {
    if (std::max(picture.width(), picture.height()) > longestScreenshotSide) {
        picture = picture.scaled(longestScreenshotSide, longestScreenshotSide, Qt::KeepAspectRatio,
                                 Qt::SmoothTransformation);
    }
    QBuffer png;
    picture.save(&png, "PNG", 80); // Light, quick compression.
    return png.data();
}

} // namespace

Recording::Recording(const QString& folder, const QString& name, double refreshHz)
    : m_folder(QDir(folder).absolutePath()),
      m_manifest{{"name", name},
                 {"app", QCoreApplication::applicationName()},
                 {"version", QCoreApplication::applicationVersion()},
                 {"device", QSysInfo::prettyProductName()},
                 {"profile", "app"},
                 {"refresh_hz", refreshHz},
                 {"capture", "frames.csv"}} {
    const QDir place(m_folder);
    if (folder.isEmpty()) {
        fail("No folder was named for the recording.");
    } else if (place.exists() && !place.isEmpty()) {
        fail(m_folder + " is not empty. Record into a new folder.");
    } else if (!QDir().mkpath(place.filePath("screenshots"))) {
        fail(m_folder + " cannot be made. Choose a folder that you can write to.");
    } else {
        replace("session.json", QJsonDocument(m_manifest).toJson());
        append("frames.csv", "timestamp_ns,draw_ms\n");
    }
}

void Recording::addFrame(const Frame& frame, Nanos blocked) {
    Nanos cost = frame.drawTime;
    if (m_frames++ == 0) {
        m_origin = frame.end;
        m_manifest["started"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
        m_manifestText = QJsonDocument(m_manifest).toJson();
    } else if (std::exchange(m_isInHole, false)) {
        m_frameRows += "NA,NA\n";
    } else if (cost + blocked >= shortestStall) {
        cost += blocked;
        const bool wasBlocked = blocked > 0ns;
        // An idle frame is left out whole, so the pause gets a row of its own.
        const bool followsPause = frame.end - cost - m_lastEnd > longestWait;
        if (followsPause) {
            addRow(frame.end - cost, 0ns);
        }
        if (wasBlocked || followsPause) {
            m_blockedFrames += wasBlocked ? 1 : 0;
            m_pauseRows += followsPause ? 1 : 0;
            announceStalls();
        }
    }
    addRow(frame.end, cost);
}

void Recording::addRow(Clock::time_point end, Nanos drawTime) {
    m_lastEnd = end;
    m_frameRows += QByteArray::number(qlonglong{Nanos{end - m_origin}.count()}) + ',' +
                   QByteArray::number(toMilliseconds(drawTime), 'f', 6) + '\n';
}

void Recording::announceStalls() {
    QJsonArray warnings;
    if (m_blockedFrames > 0) {
        warnings.append(QString("The draw time of %1 includes the wait for a blocked event loop.")
                            .arg(framesText(m_blockedFrames)));
    }
    if (m_pauseRows > 0) {
        warnings.append(QString("The frame count includes %1 that the window did not draw: an "
                                "idle frame ends each pause before a stall, to keep the two apart.")
                            .arg(framesText(m_pauseRows)));
    }
    m_manifest["warnings"] = warnings;
    m_manifestText = QJsonDocument(m_manifest).toJson();
}

void Recording::addSample(const ResourceSample& sample) {
    if (m_frames == 0 || sample.end <= m_origin) {
        return;
    }
    if (!std::exchange(m_hasCounters, true)) {
        m_counterRows += "time_s,cpu_pct,memory_mb,gpu_pct\n";
    }
    // FrameLens holds a reading until the next, so it stands at the start of what it measured.
    const Nanos start = std::max(sample.start, m_origin) - m_origin;
    m_counterRows += QByteArray::number(toSeconds(start), 'f', 6) + ',' + cell(sample.cpuPct) +
                     ',' + cell(sample.memoryMb) + ',' + cell(sample.gpuPct) + '\n';
}

void Recording::addHole() {
    m_isInHole = m_frames > 0;
}

void Recording::flush(Worker& worker) {
    worker.post([this, manifest = std::exchange(m_manifestText, {}),
                 frames = std::exchange(m_frameRows, {}),
                 counters = std::exchange(m_counterRows, {})] {
        append("frames.csv", frames);
        append("counters.csv", counters);
        if (!manifest.isEmpty()) {
            replace("session.json", manifest);
        }
    });
}

bool Recording::wantsScreenshot(Clock::time_point now) const {
    return m_frames > 0 && now >= m_screenshotDue && !m_isWritingScreenshot;
}

void Recording::addScreenshot(Clock::time_point time, QImage picture, Worker& worker) {
    m_screenshotDue = time + 750ms; // Between the next two refreshes of the digits.
    m_isWritingScreenshot = true;
    const QString name = QString("screenshots/ms_%1.png")
                             .arg(qRound64(toMilliseconds(time - m_origin)), 8, 10, QChar('0'));
    worker.post([this, name, picture = std::move(picture)] {
        replace(name, asPng(picture));
        m_isWritingScreenshot = false;
    });
}

QString Recording::error() const {
    const std::scoped_lock lock(m_errorMutex);
    return m_error;
}

void Recording::append(const QString& name, const QByteArray& text) {
    if (text.isEmpty() || !error().isEmpty()) {
        return;
    }
    QFile file(m_folder + '/' + name);
    const qint64 wholeRows = file.size();
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || file.write(text) != text.size()) {
        fail(file.fileName() + " cannot be written: " + file.errorString() + '.');
        if (file.isOpen()) {
            file.resize(wholeRows);
        }
    }
}

void Recording::replace(const QString& name, const QByteArray& content) {
    QSaveFile file(m_folder + '/' + name);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() ||
        !file.commit()) {
        fail(file.fileName() + " cannot be written: " + file.errorString() + '.');
    }
}

void Recording::fail(const QString& message) {
    const std::scoped_lock lock(m_errorMutex);
    if (m_error.isEmpty()) {
        m_error = message;
    }
}

} // namespace framelens::hud
