#pragma once

#include "ui/state/commands.h"

#include <QWidget>

#include <functional>
#include <map>

namespace framelens::ui {

/// The names under which a session remembers its pane.
namespace pane_id {
inline constexpr const char* summary = "summary";
inline constexpr const char* fps = "fps";
inline constexpr const char* resources = "resources";
inline constexpr const char* responseTime = "response-time";
inline constexpr const char* compare = "compare";
} // namespace pane_id

/// One tab of the window.
class Pane : public QWidget {
    Q_OBJECT

public:
    /// The heading above the pane; empty for the open session's own title.
    virtual QString title() const { return {}; }
    /// The line under the session's title. The window asks again whenever the session changes.
    virtual QString subtitle() const = 0;

    bool can(Command command) const;
    /// Does nothing unless can().
    void run(Command command);

Q_SIGNALS:
    /// For a change of title or subtitle that the session's own signals do not cover.
    void subtitleChanged();

protected:
    Pane();

    /// `possible` is asked each time; without one the command always is.
    void bind(Command command, std::function<void()> action, std::function<bool()> possible = {});

private:
    struct Binding {
        std::function<void()> action;
        std::function<bool()> possible;
    };

    std::map<Command, Binding> m_bindings;
};

} // namespace framelens::ui
