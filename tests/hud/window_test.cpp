#include "framelens/hud/hud.h"
#include "framelens/hud/readout.h"
#include "src/hud/frame_timer.h"
#include "tests/hud/canvas.h"

#include <QApplication>
#include <QBackingStore>
#include <QDir>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QSplitter>
#include <QStatusBar>
#include <QTimer>
#include <QWindow>

using namespace framelens;
using namespace framelens::hud;
using namespace std::chrono_literals;
using test::Canvas;
using test::waitUntil;

namespace {

/// Every frame is over the budget, and the digits are of the last frame alone.
const Options lastFrameOnly{.capacity = 1, .budget = 1ns, .resources = false};

void click(QWidget& widget, Qt::MouseButton button) {
    QTest::mouseClick(widget.window()->windowHandle(), button, {},
                      widget.mapTo(widget.window(), QPoint(9, 9)));
    QCoreApplication::processEvents();
}

QImage onScreen(const QWidget& window) {
    return static_cast<QImage*>(window.backingStore()->paintDevice())->copy();
}

int runningTimers(const Hud& hud) {
    return int(std::ranges::count_if(hud.findChildren<QTimer*>(), &QTimer::isActive));
}

int hudThreads() {
    int count = 0;
    for (const QString& task : QDir("/proc/self/task").entryList(QDir::Dirs)) {
        QFile name("/proc/self/task/" + task + "/comm");
        count += name.open(QIODevice::ReadOnly) && name.readAll() == "FrameLens HUD\n" ? 1 : 0;
    }
    return count;
}

struct Listener : QObject {
    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        if (event->type() == type) {
            act();
        }
        return false;
    }

    QEvent::Type type = QEvent::UpdateRequest;
    std::function<void()> act;
};

} // namespace

TEST_CASE("Each way in which a window paints is one frame") {
    Canvas window;
    Canvas left(&window);
    Canvas right(&window);
    left.setGeometry(0, 0, 50, 50);
    right.setGeometry(100, 0, 50, 50);
    std::vector<Frame> frames;
    FrameTimer timer(window, [&](const Frame& frame) { frames.push_back(frame); });
    timer.start();
    window.stall = 5ms;
    window.open();
    REQUIRE(frames.size() == std::size_t(window.paints));
    CHECK(frames.front().drawTime >= 5ms);
    frames.clear();

    SECTION("merged updates") {
        int seen = 0;
        Listener listener;
        listener.act = [&] { ++seen; };
        window.installEventFilter(&listener);
        left.stall = 3ms;
        left.update();
        right.draw(4ms);
        REQUIRE(frames.size() == 1);
        CHECK(frames[0].drawTime >= 7ms);
        CHECK(frames[0].requests == 2);
        CHECK(seen == 1);
    }
    SECTION("repaint") {
        left.stall = 3ms;
        left.repaint();
        REQUIRE(frames.size() == 1);
        CHECK(frames[0].drawTime >= 3ms);
    }
    SECTION("a resize, and an update of the window's handle") {
        window.paints = 0;
        window.windowHandle()->resize(600, 400);
        waitUntil([&] { return window.paints > 0; });
        const int resized = window.paints;
        window.windowHandle()->requestUpdate();
        waitUntil([&] { return window.paints > resized; });
        CHECK(frames.size() == std::size_t(window.paints));
    }
    SECTION("but not a grab, an empty request or another window's painting") {
        window.grab();
        QEvent request(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&window, &request);
        Canvas other;
        other.open();
        other.draw();
        CHECK(frames.empty());
    }
    SECTION("less the time that is left out") {
        Listener listener;
        listener.type = QEvent::Paint;
        listener.act = [&] { timer.leaveOut(1h); };
        left.installEventFilter(&listener);
        left.draw();
        CHECK(frames.at(0).drawTime < -50min);
    }
}

TEST_CASE("A window has one HUD, with its own numbers") {
    Canvas slow;
    Canvas child(&slow);
    Canvas still;
    slow.open();
    still.open();
    Hud* hud = attach(&slow, lastFrameOnly);
    CHECK(attach(&slow) == hud);
    CHECK(attach(&child) == hud);
    CHECK(hud->options().capacity == 1);
    CHECK(attach(nullptr) == nullptr);
    const Hud* other = attach(&still);
    QCoreApplication::processEvents();

    slow.draw(40ms);
    waitUntil([&] { return hud->readings().frameMs && other->readings().memoryMb; });
    CHECK(hud->readings().frameMs >= 40);
    CHECK(hud->readings().maxFps <= 25);
    CHECK(hud->readings().dropPct == 100);
    CHECK_FALSE(hud->readings().memoryMb);
    CHECK_FALSE(other->readings().frameMs);
    CHECK(other->readings().memoryMb > 1);

    delete hud;
    CHECK(attach(&slow, {.capacity = -4})->options().capacity == 1);
}

TEST_CASE("The HUD's own repaints are no frames, and do not make the window paint") {
    Canvas window;
    window.colour = Qt::red;
    window.open();
    Hud* hud = attach(&window, lastFrameOnly);
    QCoreApplication::processEvents();
    click(*hud, Qt::LeftButton);
    CHECK(hud->isCollapsed());
    CHECK(hud->height() < 30);
    CHECK(hud->geometry().right() == 480 - 13);
    click(*hud, Qt::LeftButton);
    CHECK(hud->height() > 100);

    const int paints = window.paints;
    click(*hud, Qt::RightButton);
    waitUntil([&] { return hud->text().startsWith("FPS 0\n"); });
    CHECK_FALSE(hud->readings().frameMs);
    CHECK(window.paints == paints);

    // It still looks as if all beneath had been painted again, also after a change there.
    window.colour = Qt::blue;
    window.update(QRect(0, 0, 480, 40));
    QCoreApplication::processEvents();
    window.colour = Qt::red;
    click(*hud, Qt::RightButton);
    CHECK(hud->text().startsWith("MAX FPS"));
    const QImage shown = onScreen(window);
    const QColor upper = shown.pixelColor(hud->pos() + QPoint(4, 20));
    const QColor lower = shown.pixelColor(hud->pos() + QPoint(4, 60));
    CHECK(upper.blue() - lower.blue() == Approx(20).margin(1)); // 8% of 255.
    CHECK(lower.red() - upper.red() == Approx(20).margin(1));
}

TEST_CASE("A hidden HUD runs no timer and no thread") {
    Canvas window;
    Hud* hud = attach(&window);
    CHECK(runningTimers(*hud) == 0);
    window.open();
    waitUntil([] { return hudThreads() == 1; });
    window.draw();
    CHECK(runningTimers(*hud) == 2);

    QWidget* hidden = GENERATE(false, true) ? static_cast<QWidget*>(hud) : &window;
    hidden->hide();
    window.draw();
    CHECK(runningTimers(*hud) == 0);
    waitUntil([] { return hudThreads() == 0; });

    hidden->show();
    waitUntil([] { return hudThreads() == 1; });
    hud->setOptions({.resources = false});
    waitUntil([] { return hudThreads() == 0; });
}

TEST_CASE("The HUD keeps to its corner, on top, and leaves the focus alone") {
    QMainWindow window;
    Hud* hud = attach(&window, {.placement = Placement::BottomRight, .resources = false});
    auto* editor = new QLineEdit;
    editor->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    window.setCentralWidget(editor);
    window.statusBar();
    window.resize(500, 400);
    window.show();
    editor->setFocus();
    waitUntil([&] { return editor->hasFocus(); });
    window.resize(700, 500);
    waitUntil([&] {
        return hud->geometry().bottomRight() == QPoint(687, editor->geometry().bottom() - 12);
    });
    click(*hud, Qt::LeftButton);
    click(*hud, Qt::RightButton);
    CHECK(hud->isCollapsed());
    CHECK(editor->hasFocus());
    CHECK(QApplication::activePopupWidget() == nullptr);

    hud->setOptions({.placement = Placement::TopLeft});
    waitUntil([&] { return hud->pos() == QPoint(12, 12); });
    window.setCentralWidget(new Canvas);
    waitUntil([&] { return window.centralWidget()->isVisible() && window.childAt(20, 20) == hud; });
}

TEST_CASE("A splitter does not take the HUD for a pane") {
    QSplitter window;
    window.addWidget(new Canvas);
    attach(&window);
    window.show();
    QCoreApplication::processEvents();
    CHECK(window.count() == 1);
}

TEST_CASE("An embedded HUD sits in a layout, and goes with the window that it measures") {
    auto window = std::make_unique<Canvas>();
    Canvas tools;
    window->open();
    Canvas& host = GENERATE(false, true) ? tools : *window;
    const QPointer<Hud> hud = attach(window.get(), {.placement = Placement::Embedded});
    (new QHBoxLayout(&host))->addWidget(hud);
    host.open();
    CHECK(attach(window.get()) == hud);
    window->draw(20ms);
    waitUntil([&] { return hud->readings().p95Ms && hud->readings().memoryMb; });
    CHECK(hud->readings().p95Ms >= 20);
    CHECK(hud->size() == hud->sizeHint());
    CHECK(hud->geometry().center().x() == Approx(240).margin(2));

    window.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    CHECK(hud.isNull());
    waitUntil([] { return hudThreads() == 0; });
}

TEST_CASE("The HUD may be deleted in the middle of a frame") {
    Canvas window;
    const QPointer<Hud> hud = attach(&window);
    window.open();
    Listener listener;
    listener.act = [&] { delete hud; };
    window.installEventFilter(&listener);
    if (GENERATE(false, true)) {
        window.draw();
    } else {
        click(*hud, Qt::RightButton); // The HUD's own repaint.
    }
    CHECK(hud.isNull());
}

TEST_CASE("A readout shows what it is given, and answers clicks") {
    Canvas window;
    Readout readout(&window);
    window.open();
    readout.setReadings({.maxFps = 60, .presentedFps = 31, .frameMs = 4, .cpuPct = 12});
    CHECK(readout.size() == readout.sizeHint());
    click(readout, Qt::LeftButton);
    CHECK(readout.text() == "MAX FPS 60");
    CHECK(readout.height() < 30);
    click(readout, Qt::RightButton);
    CHECK(readout.text() == "FPS 31");
}
