#pragma once

#include "tests/support/temp_folder.h"
#include "ui/state/workbench.h"

#include <QKeySequence>
#include <QWidget>

#include <stdexcept>

namespace framelens::test {

/// The whole window on a new library, driven as a user would drive it. Input goes to the native
/// window, so shortcuts, focus and covered widgets behave as they do for real. Every action
/// returns once the background work that it caused is done.
class WindowDriver {
public:
    explicit WindowDriver(QSize size = {1600, 940});
    ~WindowDriver();

    /// For the test's input files; the library is in it too.
    const TempFolder& folder() const { return m_folder; }
    std::filesystem::path libraryFile() const { return m_folder / "library.framelens"; }

    ui::Workbench& workbench() { return *m_workbench; }
    ui::SessionState& session() { return m_workbench->session(); }
    ui::Viewport& view() { return m_workbench->view(); }
    QWidget& window() { return *m_window; }

    /// Quits, then starts again on the same library.
    void restart();

    /// Waits until no job is running or waiting.
    void settle();
    /// Runs the event loop until the condition holds; throws if it never does.
    void waitUntil(const std::function<bool()>& condition);
    /// Off, actions return at once, so that a test can look at work in progress.
    void setSettling(bool on) { m_settling = on; }

    void drop(const std::vector<std::filesystem::path>& paths);
    void press(const QKeySequence& key, int times = 1);
    void type(const QString& text);

    /// Positions are in the widget's own coordinates; none means its centre.
    void hover(QWidget& widget, std::optional<QPoint> at = {});
    void click(QWidget& widget, std::optional<QPoint> at = {}, Qt::KeyboardModifiers held = {});
    void doubleClick(QWidget& widget, std::optional<QPoint> at = {});
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    /// Positive notches turn the wheel away from the user.
    void wheel(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers held = {});

    /// The visible widget with that object name or accessible name; null if there is none.
    QWidget* look(const QString& name) const;

    template <typename Widget = QWidget>
    Widget& find(const QString& name) const {
        auto* widget = dynamic_cast<Widget*>(look(name));
        if (!widget) {
            throw std::runtime_error("no such visible widget: " + name.toStdString());
        }
        return *widget;
    }

    /// The text of every visible label in the named widget, a line each.
    std::string textOf(const QString& name) const;

private:
    void start();
    void quit();
    void afterInput();

    TempFolder m_folder;
    QSize m_size;
    bool m_settling = true;
    std::unique_ptr<ui::Workbench> m_workbench;
    std::unique_ptr<QWidget> m_window;
};

} // namespace framelens::test
