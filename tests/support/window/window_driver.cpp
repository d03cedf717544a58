#include "tests/support/window/window_driver.h"

#include "framelens/store/library.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QLabel>
#include <QMimeData>
#include <QSettings>
#include <QTest>
#include <QWindow>

namespace framelens::test {
namespace {

constexpr int patienceMs = 120'000;

QWindow* nativeWindow(QWidget& widget) {
    return widget.window()->windowHandle();
}

QPoint inWindow(QWidget& widget, std::optional<QPoint> at) {
    return widget.mapTo(widget.window(), at.value_or(widget.rect().center()));
}

} // namespace

WindowDriver::WindowDriver(QSize size) : m_size(size) {
    QSettings().clear();
    start();
}

WindowDriver::~WindowDriver() {
    quit();
}

void WindowDriver::start() {
    ui::prepareApplication();
    m_workbench = std::make_unique<ui::Workbench>(std::make_shared<store::Library>(libraryFile()));
    m_window = std::make_unique<ui::MainWindow>(*m_workbench);
    m_window->resize(m_size);
    m_window->show();
    m_window->activateWindow();
    waitUntil([this] { return m_window->isActiveWindow(); });
    settle();
}

void WindowDriver::quit() {
    m_window->close();
    static_cast<void>(QTest::qWaitFor([this] { return !m_window->isVisible(); }, patienceMs));
    m_window.reset();
    m_workbench.reset();
}

void WindowDriver::restart() {
    quit();
    start();
}

void WindowDriver::settle() {
    // A result can cause a paint that asks for more work, so one quiet round proves nothing.
    for (int quietRounds = 0; quietRounds < 3; ++quietRounds) {
        QTest::qWait(1);
        if (ui::JobQueue::anyBusy()) {
            waitUntil([] { return !ui::JobQueue::anyBusy(); });
            quietRounds = 0;
        }
    }
}

void WindowDriver::waitUntil(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, patienceMs)) {
        throw std::runtime_error("the window never reached the awaited state");
    }
}

void WindowDriver::afterInput() {
    if (m_settling) {
        settle();
    }
    // With no window manager, nothing else gives the focus back when a dialog closes.
    if (!QApplication::activeModalWidget() && !m_window->isActiveWindow() &&
        m_window->isVisible()) {
        m_window->activateWindow();
        waitUntil([this] { return m_window->isActiveWindow(); });
    }
}

void WindowDriver::drop(const std::vector<std::filesystem::path>& paths) {
    QList<QUrl> urls;
    for (const std::filesystem::path& path : paths) {
        urls << QUrl::fromLocalFile(ui::pathText(path));
    }
    QMimeData data;
    data.setUrls(urls);
    const QPoint at = m_window->rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(nativeWindow(*m_window), &enter);
    QApplication::sendEvent(nativeWindow(*m_window), &release);
    afterInput();
}

void WindowDriver::press(const QKeySequence& key, int times) {
    for (int i = 0; i < times; ++i) {
        QTest::keyClick(QGuiApplication::focusWindow(), key[0].key(), key[0].keyboardModifiers());
    }
    afterInput();
}

void WindowDriver::type(const QString& text) {
    for (const QChar letter : text) {
        const auto key = static_cast<Qt::Key>(letter.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, QGuiApplication::focusWindow(), key, QString(letter), {});
    }
    afterInput();
}

void WindowDriver::hover(QWidget& widget, std::optional<QPoint> at) {
    QTest::mouseMove(nativeWindow(widget), inWindow(widget, at));
    afterInput();
}

void WindowDriver::click(QWidget& widget, std::optional<QPoint> at, Qt::KeyboardModifiers held) {
    QTest::mouseClick(nativeWindow(widget), Qt::LeftButton, held, inWindow(widget, at));
    afterInput();
}

void WindowDriver::doubleClick(QWidget& widget, std::optional<QPoint> at) {
    QTest::mouseDClick(nativeWindow(widget), Qt::LeftButton, {}, inWindow(widget, at));
    afterInput();
}

void WindowDriver::drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button) {
    QWindow* native = nativeWindow(widget);
    const QPoint start = inWindow(widget, from);
    const QPoint end = inWindow(widget, to);
    QTest::mouseMove(native, start);
    QTest::mousePress(native, button, {}, start);
    QTest::mouseMove(native, (start + end) / 2);
    QTest::mouseMove(native, end);
    QTest::mouseRelease(native, button, {}, end);
    afterInput();
}

void WindowDriver::wheel(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers held) {
    QTest::mouseMove(nativeWindow(widget), inWindow(widget, at));
    QWheelEvent turn(inWindow(widget, at), widget.mapToGlobal(at), {},
                     {0, notches * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton, held,
                     Qt::NoScrollPhase, false);
    QApplication::sendEvent(nativeWindow(widget), &turn);
    afterInput();
}

QWidget* WindowDriver::look(const QString& name) const {
    for (QWidget* widget : m_window->findChildren<QWidget*>()) {
        if (widget->isVisible() &&
            (widget->objectName() == name || widget->accessibleName() == name)) {
            return widget;
        }
    }
    return nullptr;
}

std::string WindowDriver::textOf(const QString& name) const {
    QWidget& widget = find(name);
    QList<QLabel*> labels = widget.findChildren<QLabel*>();
    if (auto* own = qobject_cast<QLabel*>(&widget)) {
        labels.prepend(own);
    }
    QStringList lines;
    for (const QLabel* label : labels) {
        if (label->isVisible() && !label->text().isEmpty()) {
            lines << label->text();
        }
    }
    return lines.join('\n').toStdString();
}

} // namespace framelens::test
