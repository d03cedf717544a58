#pragma once

#include <QJsonArray>
#include <QString>

#include <atomic>
#include <thread>

class QNetworkReply;
class QWidget;

namespace samples {

/// Writes what the app does into a session folder, on the wall clock.
class Logs {
public:
    /// Starts reading the process's CPU time into counters.csv, every 100 ms.
    explicit Logs(const QString& folder);

    /// Writes the visible widgets as uiautomator would, into layouts/.
    void dumpLayout(const QWidget& window) const;

    /// Times a request that has just been made, and adds it to traffic.har when it ends.
    void follow(QNetworkReply* reply);

private:
    void readCounters(const std::stop_token& stop) const;

    QString m_folder;
    QJsonArray m_entries;
    std::atomic<qint64> m_received = 0;
    std::jthread m_reader;
};

} // namespace samples
