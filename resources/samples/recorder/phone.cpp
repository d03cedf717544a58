// A phone whose launcher opens the app Fellwalk on a click: sample_phone [--heavy]
// Prints the icon's position once it is on screen.

#include "resources/samples/recorder/art.h"
#include "resources/samples/recorder/phone_screens.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QRasterWindow>

#include <iostream>
#include <optional>

namespace samples {
namespace {

/// When each screen appears, in seconds after the finger lifts.
struct Startup {
    double spinner;
    double skeleton;
    double firstCard;
};

constexpr Startup lightStartup{.spinner = 0.5, .skeleton = 0.8, .firstCard = 1.05};
constexpr Startup heavyStartup{.spinner = 0.65, .skeleton = 1.15, .firstCard = 1.5};
constexpr double openingSeconds = 0.2;
constexpr double secondsPerCard = 0.07;

class Phone : public QRasterWindow {
public:
    explicit Phone(Startup startup) : m_startup(startup) { setGeometry(phoneScreen.toRect()); }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        m_touch = event->position();
        update();
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (!m_launch.isValid() && appIcon().contains(event->position())) {
            m_launch.start();
            startTimer(8, Qt::PreciseTimer);
        }
        m_touch.reset();
        update();
    }

    void timerEvent(QTimerEvent*) override { update(); }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_launch.isValid()) {
            drawApp(painter, static_cast<double>(m_launch.elapsed()) / 1000);
        } else {
            drawLauncher(painter);
        }
        if (m_touch) {
            painter.setPen(QPen(Qt::white, 2));
            painter.setBrush(faded(Qt::white, 0.65));
            painter.drawEllipse(*m_touch, 19, 19);
        }
    }

private:
    void drawApp(QPainter& painter, double time) const {
        if (time < openingSeconds) {
            drawLauncher(painter);
            drawSplash(painter, time / openingSeconds);
        } else if (time < m_startup.spinner) {
            drawSplash(painter, 1);
        } else if (time < m_startup.skeleton) {
            drawSpinner(painter, time);
        } else if (time < m_startup.firstCard) {
            drawWalks(painter, 0);
        } else {
            drawWalks(painter, 1 + static_cast<int>((time - m_startup.firstCard) / secondsPerCard));
        }
    }

    Startup m_startup;
    QElapsedTimer m_launch;
    std::optional<QPointF> m_touch;
};

} // namespace
} // namespace samples

int main(int argc, char** argv) {
    using namespace samples;
    const QGuiApplication application(argc, argv);
    Phone phone(QGuiApplication::arguments().contains("--heavy") ? heavyStartup : lightStartup);
    phone.show();
    while (!phone.isExposed()) {
        QGuiApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    std::cout << appIcon().center().x() << ' ' << appIcon().center().y() << '\n' << std::flush;
    return QGuiApplication::exec();
}
