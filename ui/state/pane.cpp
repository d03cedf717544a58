#include "ui/state/pane.h"

#include <utility>

namespace framelens::ui {

Pane::Pane() {
    // A click anywhere in the pane takes the focus from a text field, giving the keys back.
    setFocusPolicy(Qt::ClickFocus);
}

bool Pane::can(Command command) const {
    const auto found = m_bindings.find(command);
    return found != m_bindings.end() && (!found->second.possible || found->second.possible());
}

void Pane::run(Command command) {
    if (can(command)) {
        m_bindings.at(command).action();
    }
}

void Pane::bind(Command command, std::function<void()> action, std::function<bool()> possible) {
    m_bindings[command] = {std::move(action), std::move(possible)};
}

} // namespace framelens::ui
