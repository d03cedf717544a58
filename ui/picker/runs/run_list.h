#pragma once

#include <QListWidget>

#include <optional>

namespace framelens::ui {

class RunDelegate;
struct Picker;

/// The runs of the scene in hand, each with its first and last picture. A click opens one, and Up
/// and Down its neighbours.
class RunList : public QListWidget {
    Q_OBJECT

public:
    explicit RunList(Picker& picker);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showCurrent();

    Picker& m_picker;
    RunDelegate* m_delegate;
    std::optional<int> m_followed; ///< The row last scrolled to.
};

} // namespace framelens::ui
