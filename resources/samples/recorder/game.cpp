// Emberwing, a game that plays itself: sample_game FOLDER [--heavy]
// Prints the wall-clock time of its first frame, and leaves its three CSV logs in FOLDER.

#include "resources/samples/recorder/game_scene.h"

#include <QGuiApplication>
#include <QPainter>
#include <QRasterWindow>
#include <unistd.h>

#include <chrono>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <thread>

namespace samples {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 60>>;

/// Shows pictures on a 60 Hz tick, as a display would: a late one waits for the next.
class Display : public QRasterWindow {
public:
    Display() {
        setGeometry({QPoint(), GameScene::size});
        show();
        while (!isExposed()) {
            QGuiApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    /// Returns when the picture was handed to the X server.
    Clock::time_point present(QImage picture) {
        m_picture = std::move(picture);
        std::this_thread::sleep_until(std::chrono::ceil<Ticks>(Clock::now()));
        update();
        QEvent now(QEvent::UpdateRequest);
        QGuiApplication::sendEvent(this, &now);
        QGuiApplication::processEvents();
        return Clock::now();
    }

protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).drawImage(0, 0, m_picture); }

private:
    QImage m_picture;
};

/// Writes this process's CPU use, where 100 is one core, and its resident memory twice a second.
class CounterLog {
public:
    explicit CounterLog(const std::filesystem::path& path) : m_file(path) {
        m_file << std::fixed << std::setprecision(3) << "time_s,cpu_pct,memory_mb\n";
    }

    void update(Seconds now) {
        if (now - m_time < Seconds(0.5)) {
            return;
        }
        const std::clock_t cpu = std::clock();
        const Seconds busy(static_cast<double>(cpu - m_cpu) / CLOCKS_PER_SEC);
        double pages = 0;
        double residentPages = 0;
        std::ifstream("/proc/self/statm") >> pages >> residentPages;
        m_file << now.count() << ',' << 100 * busy / (now - m_time) << ','
               << residentPages * getpagesize() / 1e6 << '\n';
        m_time = now;
        m_cpu = cpu;
    }

private:
    std::ofstream m_file;
    Seconds m_time{};
    std::clock_t m_cpu = std::clock();
};

void play(const std::filesystem::path& folder, bool heavy) {
    std::ofstream frames(folder / "frames.csv");
    std::ofstream markers(folder / "markers.csv");
    frames << std::fixed << std::setprecision(2) << "timestamp_ns,draw_ms\n";
    markers << std::fixed << std::setprecision(9) << "name,start_s,end_s,excluded\n";

    Display display;
    GameScene scene(heavy);
    const Clock::time_point origin = display.present(scene.render(phases.front(), 0));
    std::cout << std::fixed << Seconds(std::chrono::system_clock::now().time_since_epoch()).count()
              << '\n'
              << std::flush;
    frames << "0,0\n";

    CounterLog counters(folder / "counters.csv");
    Clock::time_point shown = origin;
    for (const Phase& phase : phases) {
        const Clock::time_point start = shown;
        while (shown - start < Seconds(phase.seconds)) {
            QImage picture = scene.render(phase, Seconds(shown - start).count());
            const Seconds drawTime = Clock::now() - shown;
            shown = display.present(std::move(picture));
            frames << std::chrono::nanoseconds(shown - origin).count() << ','
                   << drawTime.count() * 1000 << '\n';
            counters.update(shown - origin);
        }
        markers << phase.name << ',' << Seconds(start - origin).count() << ','
                << Seconds(shown - origin).count()
                << (phase.stage == Stage::Loading ? ",yes\n" : ",no\n");
    }
}

} // namespace
} // namespace samples

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    if (argc < 2) {
        std::cerr << "Usage: sample_game FOLDER [--heavy]\n";
        return 2;
    }
    samples::play(argv[1], QGuiApplication::arguments().contains("--heavy"));
}
