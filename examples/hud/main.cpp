// A window whose drawing load is dialled up and down, with the HUD on it.
#include <QApplication>
#include <QCheckBox>
#include <QDateTime>
#include <QDir>
#include <QElapsedTimer>
#include <QLabel>
#include <QMainWindow>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QStatusBar>
#include <QThread>
#include <QTimer>
#include <QToolBar>
#include <framelens/hud/hud.h>

#include <cmath>
#include <utility>

namespace {

class Swarm : public QWidget {
public:
    Swarm() {
        m_clock.start();
        m_animation.setTimerType(Qt::PreciseTimer);
        m_animation.callOnTimeout(this, [this] {
            m_seconds = double(m_clock.elapsed()) / 1000;
            update();
        });
    }

    void setDiscs(int discs) {
        m_discs = discs;
        update();
    }

    void setAnimated(bool isAnimated) { isAnimated ? m_animation.start(16) : m_animation.stop(); }

    void stallOnce() {
        m_stallMs = 200;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QThread::msleep(std::exchange(m_stallMs, 0));
        QPainter painter(this);
        painter.fillRect(rect(), palette().window());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (int disc = 0; disc < m_discs; ++disc) {
            const double reach = std::sqrt((disc + 0.5) / m_discs);
            const double angle = disc * 2.39996 + m_seconds * (1.2 - reach);
            const QPointF offset(std::cos(angle) * width(), std::sin(angle) * height());
            painter.setBrush(QColor::fromHsv(190 + int(130 * reach), 170, 235, 150));
            painter.drawEllipse(rect().center() + offset * reach / 2, 14, 14);
        }
    }

private:
    QElapsedTimer m_clock;
    QTimer m_animation;
    double m_seconds = 0;
    int m_discs = 0;
    unsigned m_stallMs = 0;
};

/// Starts or stops a recording, and returns what to tell the user.
QString toggleRecording(framelens::hud::Hud& hud) {
    if (hud.isRecording()) {
        hud.stopRecording();
        return hud.recordingError().isEmpty() ? "Saved. Drop the folder on FrameLens."
                                              : hud.recordingError();
    }
    const QString folder =
        QDir::current().filePath("hud-" + QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss"));
    return hud.startRecording(folder) ? "Recording into " + folder : hud.recordingError();
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("HUD example");

    QMainWindow window;
    auto* swarm = new Swarm;
    window.setCentralWidget(swarm);
    framelens::hud::Hud* hud = framelens::hud::attach(&window);

    auto* load = new QSlider(Qt::Horizontal);
    auto* animate = new QCheckBox("Animate");
    auto* dark = new QCheckBox("Dark");
    auto* stall = new QPushButton("Stall once");
    auto* record = new QPushButton("Record");
    QObject::connect(load, &QSlider::valueChanged, swarm, [&](int discs) {
        swarm->setDiscs(discs);
        window.statusBar()->showMessage(QString("%1 discs").arg(discs));
    });
    QObject::connect(animate, &QCheckBox::toggled, swarm, &Swarm::setAnimated);
    QObject::connect(dark, &QCheckBox::toggled, swarm, [&](bool isDark) {
        swarm->setPalette(QPalette(isDark ? QColor(24, 26, 31) : QColor(Qt::white)));
    });
    QObject::connect(stall, &QPushButton::clicked, swarm, &Swarm::stallOnce);
    QObject::connect(record, &QPushButton::clicked, hud, [&] {
        window.statusBar()->showMessage(toggleRecording(*hud));
        record->setText(hud->isRecording() ? "Stop" : "Record");
    });
    load->setRange(0, 2000);
    load->setSingleStep(25);
    load->setPageStep(150);
    load->setValue(150);
    animate->setChecked(true);

    QToolBar* bar = window.addToolBar("Controls");
    bar->setMovable(false);
    bar->setStyleSheet("QToolBar { spacing: 10px; padding: 4px }");
    bar->addWidget(new QLabel("Load"));
    for (QWidget* control : QList<QWidget*>{load, animate, dark, stall, record}) {
        bar->addWidget(control);
    }
    window.resize(760, 440);
    window.show();
    return QApplication::exec();
}
