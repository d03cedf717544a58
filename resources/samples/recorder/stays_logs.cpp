#include "resources/samples/recorder/stays_logs.h"

#include <QDateTime>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkReply>
#include <QWidget>
#include <QXmlStreamWriter>

#include <ctime>
#include <fstream>
#include <iomanip>
#include <memory>
#include <utility>

namespace samples {
namespace {

qint64 now() {
    return QDateTime::currentMSecsSinceEpoch();
}

void writeFile(const QString& path, const QByteArray& content) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) < 0) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

void writeNode(QXmlStreamWriter& xml, const QWidget& widget, int index) {
    const QPoint corner = widget.mapTo(widget.window(), QPoint());
    xml.writeStartElement("node");
    xml.writeAttribute("index", QString::number(index));
    xml.writeAttribute("text", widget.accessibleName());
    xml.writeAttribute("resource-id", widget.objectName());
    xml.writeAttribute("class", widget.metaObject()->className());
    xml.writeAttribute("bounds", QString::asprintf("[%d,%d][%d,%d]", corner.x(), corner.y(),
                                                   corner.x() + widget.width(),
                                                   corner.y() + widget.height()));
    int place = 0;
    for (const QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible()) {
            writeNode(xml, *child, place++);
        }
    }
    xml.writeEndElement();
}

struct Request {
    qint64 started = now();
    qint64 answered = 0;
    qint64 bytes = 0;
};

QJsonObject entryOf(const QNetworkReply& reply, const Request& request) {
    const qint64 ended = now();
    const QDateTime started = QDateTime::fromMSecsSinceEpoch(request.started).toUTC();
    return {
        {"startedDateTime", started.toString(Qt::ISODateWithMs)},
        {"time", ended - request.started},
        {"request", QJsonObject{{"method", "GET"}, {"url", reply.url().toString()}}},
        {"response",
         QJsonObject{{"status", reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt()},
                     {"headersSize", -1},
                     {"bodySize", request.bytes}}},
        {"timings", QJsonObject{{"send", 0},
                                {"wait", request.answered - request.started},
                                {"receive", ended - request.answered}}}};
}

} // namespace

Logs::Logs(const QString& folder)
    : m_folder(folder), m_reader([this](const std::stop_token& stop) { readCounters(stop); }) {}

void Logs::readCounters(const std::stop_token& stop) const {
    using namespace std::chrono;
    std::ofstream file((m_folder + "/counters.csv").toStdString());
    file << "time_s,cpu_pct,app_net_rx_bytes\n" << std::fixed;
    auto before = steady_clock::now();
    std::clock_t usedBefore = std::clock();
    while (!stop.stop_requested()) {
        std::this_thread::sleep_until(before + 100ms);
        const auto after = steady_clock::now();
        const std::clock_t used = std::clock();
        const double busy =
            static_cast<double>(used - std::exchange(usedBefore, used)) / CLOCKS_PER_SEC;
        const duration<double> passed = after - std::exchange(before, after);
        file << std::setprecision(3) << static_cast<double>(now()) / 1000 << ','
             << std::setprecision(1) << 100 * busy / passed.count() << ',' << m_received << '\n';
    }
}

void Logs::dumpLayout(const QWidget& window) const {
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.writeStartDocument("1.0", true);
    xml.writeStartElement("hierarchy");
    xml.writeAttribute("rotation", "0");
    writeNode(xml, window, 0);
    xml.writeEndDocument();
    writeFile(m_folder + QString("/layouts/%1.xml").arg(now()), text);
}

void Logs::follow(QNetworkReply* reply) {
    const auto request = std::make_shared<Request>();
    QObject::connect(reply, &QNetworkReply::metaDataChanged,
                     [request] { request->answered = now(); });
    QObject::connect(reply, &QNetworkReply::readyRead, [this, reply, request] {
        const qint64 bytes = reply->bytesAvailable();
        m_received += bytes - std::exchange(request->bytes, bytes);
    });
    QObject::connect(reply, &QNetworkReply::finished, [this, reply, request] {
        m_entries.append(entryOf(*reply, *request));
        const QJsonObject log{{"version", "1.2"},
                              {"creator", QJsonObject{{"name", "Tarnstay"}, {"version", "1"}}},
                              {"entries", m_entries}};
        writeFile(m_folder + "/traffic.har", QJsonDocument(QJsonObject{{"log", log}}).toJson());
    });
}

} // namespace samples
