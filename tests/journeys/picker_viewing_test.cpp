#include "tests/journeys/picker_driver.h"
#include "ui/picker/picker.h"
#include "ui/picker/stage.h"
#include "ui/picker/viewing/area_overlay.h"

#include <QAbstractButton>
#include <QElapsedTimer>

using namespace framelens;
using namespace framelens::test;

namespace {

ui::FramePanel& current(PickerDriver& window) {
    return window.find<ui::FramePanel>("currentFrame");
}

/// A point of the picture on screen, by its shares of the width and height shown.
QPoint spot(const ui::FramePanel& panel, double across, double down) {
    const QRectF rect = panel.pictureRect();
    return (rect.topLeft() + QPointF(across * rect.width(), down * rect.height())).toPoint();
}

void dragOver(PickerDriver& window, QPointF from, QPointF to) {
    ui::FramePanel& panel = current(window);
    window.drag(panel, spot(panel, from.x(), from.y()), spot(panel, to.x(), to.y()));
}

void checkNear(const QRectF& rect, const QRectF& expected) {
    CHECK(rect.x() == Approx(expected.x()).margin(0.01));
    CHECK(rect.y() == Approx(expected.y()).margin(0.01));
    CHECK(rect.width() == Approx(expected.width()).margin(0.01));
    CHECK(rect.height() == Approx(expected.height()).margin(0.01));
}

void checkOnlyAreaIs(PickerDriver& window, Area::Kind kind, const QRectF& expected) {
    REQUIRE(window.session().annotations().areas.size() == 1);
    const Area area = window.session().annotations().areas.front();
    CHECK(area.kind == kind);
    checkNear({area.x, area.y, area.width, area.height}, expected);
}

void checkAllShow(PickerDriver& window, const QRectF& expected) {
    for (const char* name : {"startFrame", "currentFrame", "endFrame"}) {
        const auto& panel = window.find<ui::FramePanel>(name);
        checkNear(panel.placement().inverted().mapRect(panel.pictureRect()), expected);
    }
}

/// The share of the current picture that is brighter than a dimmed one can be.
double litShare(PickerDriver& window) {
    const QImage& image = current(window).shownPicture();
    int lit = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            lit += qBlue(image.pixel(x, y)) > 128 ? 1 : 0;
        }
    }
    return static_cast<double>(lit) / (image.width() * image.height());
}

/// Whether playing has ended: the frame stays put for several times a frame's length.
bool standsStill(PickerDriver& window) {
    const FrameNumber frame = window.view().frame();
    QElapsedTimer clock;
    clock.start();
    window.waitUntil([&] { return clock.hasExpired(150); });
    return window.view().frame() == frame;
}

} // namespace

TEST_CASE("playing shows each frame under its own number, never early, and stops at the end") {
    PickerDriver window;
    window.openNumberedClip({.frames = 12});
    window.press(Qt::Key_BracketLeft, 2);
    window.press(Qt::Key_BracketRight);
    CHECK(window.find<QAbstractButton>("playSpeed").text() == "1/2×");

    QElapsedTimer clock;
    const QObject watcher;
    QObject::connect(&window.view(), &ui::Viewport::frameChanged, &watcher, [&] {
        const FrameNumber frame = window.view().frame();
        CHECK(window.numberShownBy("currentFrame") == frame);
        CHECK(clock.elapsed() >= frame * 66);
    });
    clock.start();
    window.press(Qt::Key_Space);
    window.waitUntil([&] { return window.view().frame() == 11; });
    CHECK(standsStill(window));
}

TEST_CASE("a step, a mark or the button pauses playing") {
    PickerDriver window;
    window.openNumberedClip({.frames = 900});
    window.setSettling(false);
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_I, Qt::Key_Space}) {
        const FrameNumber from = window.view().frame();
        window.click(window.find("play"));
        window.waitUntil([&] { return window.view().frame() > from + 1; });
        window.press(key);
        CHECK(standsStill(window));
    }
}

TEST_CASE("zooming keeps the point under the wheel, in all three frames") {
    PickerDriver window;
    window.openNumberedClip({.size = {1920, 960}});
    window.markScene(1, 3);
    ui::FramePanel& panel = current(window);
    CHECK(panel.shownPicture().size() == panel.pictureRect().size().toSize());

    window.wheel(panel, spot(panel, 0.2, 0.6), 4);
    checkAllShow(window, {0.15, 0.45, 0.25, 0.25});
    CHECK(panel.shownPicture().width() == Approx(1920 / 4).margin(2));

    dragOver(window, {0.7, 0.5}, {0.3, 0.1});
    checkAllShow(window, {0.25, 0.55, 0.25, 0.25});
    const QColor colour = panel.grab().toImage().pixelColor(spot(panel, 0.5, 0.5));
    CHECK(colour.red() == Approx(qRed(numberedClipColour)).margin(6));
    CHECK(colour.green() == Approx(qGreen(numberedClipColour)).margin(6));

    window.press(Qt::Key_D);
    checkAllShow(window, {0.3, 0.55, 0.25, 0.25});
    window.press(Qt::Key_S, 2);
    checkAllShow(window, {0.175, 0.425, 0.5, 0.5});
    window.press(Qt::Key_F);
    checkAllShow(window, {0, 0, 1, 1});
    CHECK(window.numberShownBy("currentFrame") == 3);
}

TEST_CASE("the difference view lights the touch dot and nothing else") {
    PickerDriver window;
    window.openLaunchClip();
    window.stepTo(LaunchClip::touch - 1);
    const QImage plain = current(window).shownPicture();
    window.click(window.find("difference"));
    CHECK(litShare(window) == 0);
    window.press(Qt::Key_Right);
    CHECK(litShare(window) > 0);
    CHECK(litShare(window) < 0.05);
    window.press(Qt::Key_Left);
    window.press(Qt::Key_C);
    CHECK_FALSE(window.find<QAbstractButton>("difference").isChecked());
    CHECK(current(window).shownPicture() == plain);
}

TEST_CASE("an area is drawn, moved, resized and removed, and each step can be undone") {
    PickerDriver window;
    window.openLaunchClip();
    window.press(Qt::Key_G);
    dragOver(window, {0.6, 0.5}, {0.2, 0.3});
    checkOnlyAreaIs(window, Area::Kind::Ignore, {0.2, 0.3, 0.4, 0.2});
    dragOver(window, {0.4, 0.4}, {1, 0.5});
    checkOnlyAreaIs(window, Area::Kind::Ignore, {0.6, 0.4, 0.4, 0.2});
    dragOver(window, {0.6, 0.6}, {0.5, 0.8});
    checkOnlyAreaIs(window, Area::Kind::Ignore, {0.5, 0.4, 0.5, 0.4});

    auto& overlay = window.find<ui::AreaOverlay>("areaOverlay");
    window.click(overlay, overlay.shapes().front().tag.center().toPoint());
    CHECK(window.session().annotations().areas.empty());
    window.press(Qt::CTRL | Qt::Key_Z, 2);
    window.restart();
    checkOnlyAreaIs(window, Area::Kind::Ignore, {0.6, 0.4, 0.4, 0.2});
}

TEST_CASE("an area is placed with the keys alone") {
    PickerDriver window;
    window.openLaunchClip();
    const FrameNumber frame = window.view().frame();
    window.press(Qt::Key_G);
    window.press(Qt::Key_Up, 20);
    window.press(Qt::Key_Left, 5);
    window.press(Qt::SHIFT | Qt::Key_Up, 15);
    window.press(Qt::SHIFT | Qt::Key_Right, 10);
    CHECK(window.session().annotations().areas.empty());
    window.press(Qt::Key_Return);
    checkOnlyAreaIs(window, Area::Kind::Ignore, {0.2, 0, 0.6, 0.1});
    CHECK(window.view().frame() == frame);

    window.press(Qt::SHIFT | Qt::Key_G);
    window.press(Qt::Key_Down);
    window.press(Qt::Key_Escape);
    CHECK(window.find<ui::AreaOverlay>("areaOverlay").shapes().size() == 1);
    window.press(Qt::Key_Right);
    CHECK(window.view().frame() == frame + 1);
}

TEST_CASE("an area drawn on a turned and zoomed picture is stored upright") {
    PickerDriver window;
    window.openLaunchClip();
    window.press(Qt::Key_R);
    window.press(Qt::Key_W, 2);
    window.press(Qt::SHIFT | Qt::Key_G);
    // After a clockwise turn the picture's top left corner is at the top right.
    dragOver(window, {0.9, 0.2}, {0.7, 0.6});
    checkOnlyAreaIs(window, Area::Kind::Watch, {0.35, 0.3, 0.2, 0.1});
}

TEST_CASE("neither a click nor a drag after Escape draws an area") {
    PickerDriver window;
    window.openLaunchClip();
    window.press(Qt::Key_G);
    window.click(current(window));
    CHECK(window.find<QAbstractButton>("areas").isChecked());
    window.press(Qt::Key_Escape);
    dragOver(window, {0.2, 0.2}, {0.6, 0.6});
    CHECK(window.session().annotations().areas.empty());
}

TEST_CASE("one click ignores an area that never settles") {
    PickerDriver window;
    window.openLaunchClip();
    ui::Picker picker(window.workbench());
    ui::Stage stage(picker);
    stage.resize(900, 500);
    stage.show();
    picker.restless.setAreas({{0.7, 0.1, 0.2, 0.1}});
    window.settle();

    auto& overlay = *stage.findChild<ui::AreaOverlay*>();
    REQUIRE(overlay.shapes().size() == 1);
    CHECK(overlay.shapes().front().word.startsWith("Never settles"));
    window.click(overlay, overlay.shapes().front().tag.center().toPoint());
    checkOnlyAreaIs(window, Area::Kind::Ignore, {0.7, 0.1, 0.2, 0.1});
    REQUIRE(overlay.shapes().size() == 1);
    CHECK_FALSE(overlay.shapes().front().isRestless);
}

TEST_CASE("a held Left key is served across a long GOP") {
    PickerDriver window;
    window.openNumberedClip(
        {.frames = 150, .output = {"-c:v", "libx264", "-pix_fmt", "yuv420p", "-g", "150"}});
    window.press(Qt::Key_End);
    window.setSettling(false);
    for (FrameNumber frame = 148; frame >= 0; --frame) {
        window.view().setFrame(frame);
        REQUIRE_FALSE(current(window).isLoading());
        CHECK(window.numberShownBy("currentFrame") == frame);
    }
}
