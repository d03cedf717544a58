// A phone whose launcher opens the app Tarnstay on a click. The app downloads its content from a
// loopback server, logs its work into a session folder, and quits once it has come to rest.
//   sample_stays PORT FOLDER [--heavy]   prints the icon's position once it is on screen
//   sample_stays --photos FOLDER         writes the server's files

#include "resources/samples/recorder/art.h"
#include "resources/samples/recorder/phone_screens.h"
#include "resources/samples/recorder/stays_logs.h"
#include "resources/samples/recorder/stays_screens.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QMouseEvent>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>
#include <QWindow>

#include <algorithm>
#include <array>
#include <iostream>
#include <random>

namespace samples {
namespace {

constexpr int dumpMillis = 500;
constexpr int quietMillis = 60;
constexpr int restMillis = 2800;

/// Stands for an app's own work, and keeps a core busy as that would.
void buildIndex(std::size_t places) {
    std::vector<std::uint32_t> index(places);
    std::ranges::generate(index, std::minstd_rand(std::random_device()()));
    std::ranges::sort(index);
    [[maybe_unused]] const volatile std::uint32_t used = index.front();
}

class Phone : public QWidget {
public:
    /// A heavy app fetches its photos at full size, and indexes more, also after it has loaded.
    Phone(int port, const QString& folder, bool isHeavy)
        : m_port(port), m_isHeavy(isHeavy), m_logs(folder) {
        setObjectName("screen");
        setGeometry(phoneScreen.toRect());
        m_network.setProxy(QNetworkProxy::NoProxy);
        m_screen = addLauncher(this);
        m_quiet.start();
        dumpWhenQuiet();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const QRect area(event->pos() - QPoint(21, 21), QSize(42, 42));
        addView(m_screen, "touch", area, [](QPainter& painter, QRectF own) {
            painter.setPen(QPen(Qt::white, 2));
            painter.setBrush(faded(Qt::white, 0.65));
            painter.drawEllipse(own.center(), 19, 19);
        });
    }

    void mouseReleaseEvent(QMouseEvent*) override {
        QTimer::singleShot(0, this, [this] { launch(); });
    }

private:
    /// uiautomator too waits for the screen to be still.
    void dumpWhenQuiet() {
        const bool isQuiet = m_quiet.elapsed() >= quietMillis;
        if (isQuiet && isVisible()) {
            m_logs.dumpLayout(*this);
        }
        QTimer::singleShot(isQuiet ? dumpMillis : 20, this, [this] { dumpWhenQuiet(); });
    }

    void present() {
        repaint();
        m_quiet.start(); // Before sync(), which lets a dump that is due run.
        QGuiApplication::sync();
    }

    void fetch(const QString& name, const std::function<void(const QByteArray&)>& take) {
        const QUrl url(QString("http://127.0.0.1:%1/%2").arg(m_port).arg(name));
        QNetworkReply* reply = m_network.get(QNetworkRequest(url));
        m_logs.follow(reply);
        connect(reply, &QNetworkReply::finished, this, [reply, take] {
            if (reply->error() != QNetworkReply::NoError) {
                qFatal("%s", qPrintable(reply->errorString()));
            }
            take(reply->readAll());
        });
    }

    QString photoName(int index) const {
        return QString(m_isHeavy ? "full-%1.jpg" : "small-%1.jpg").arg(index);
    }

    void launch() {
        buildIndex(m_isHeavy ? 900'000 : 500'000);
        m_screen->hide();
        m_screen = addSplash(this);
        present();
        buildIndex(m_isHeavy ? 3'400'000 : 2'800'000);
        m_screen->hide();
        m_screen = addHome(this);
        m_skeleton = addSkeleton(m_screen);
        present();
        fetch("stays.json", [this](const QByteArray& list) {
            m_stays = QJsonDocument::fromJson(list).array();
            fetch(photoName(0), [this](const QByteArray& photo) { showFeatured(photo); });
        });
    }

    void showFeatured(const QByteArray& photo) {
        addStay(m_screen, 0, m_stays[0].toObject(), QImage::fromData(photo));
        present();
        for (int i = 1; i < stayCount; ++i) {
            fetch(photoName(i), [this, i](const QByteArray& file) {
                m_photos.at(i) = file;
                if (++m_arrived == stayCount - 1) {
                    showCards();
                }
            });
        }
    }

    void showCards() {
        buildIndex(m_isHeavy ? 1'200'000 : 600'000);
        m_skeleton->hide();
        for (int i = 1; i < stayCount; ++i) {
            addStay(m_screen, i, m_stays[i].toObject(), QImage::fromData(m_photos.at(i)));
        }
        present();
        if (m_isHeavy) {
            m_indexer = std::jthread([] { buildIndex(5'000'000); });
        }
        QTimer::singleShot(restMillis, Qt::PreciseTimer, qApp, &QCoreApplication::quit);
    }

    int m_port;
    bool m_isHeavy;
    Logs m_logs;
    QNetworkAccessManager m_network;
    QElapsedTimer m_quiet;
    QWidget* m_screen = nullptr;
    QWidget* m_skeleton = nullptr;
    QJsonArray m_stays;
    std::array<QByteArray, stayCount> m_photos;
    int m_arrived = 0;
    std::jthread m_indexer;
};

} // namespace
} // namespace samples

int main(int argc, char** argv) {
    using namespace samples;
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3) {
        std::cerr << "Usage: sample_stays PORT FOLDER [--heavy], or sample_stays --photos FOLDER\n";
        return 2;
    }
    if (arguments[1] == "--photos") {
        return writeServerFiles(arguments[2]) ? 0 : 1;
    }
    Phone phone(arguments[1].toInt(), arguments[2], arguments.contains("--heavy"));
    phone.show();
    while (!phone.windowHandle()->isExposed()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    const QPointF icon = tarnstayIcon().center();
    std::cout << icon.x() << ' ' << icon.y() << '\n' << std::flush;
    return QApplication::exec();
}
