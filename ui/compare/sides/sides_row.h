#pragma once

#include <QWidget>

#include <vector>

class QPushButton;
class QToolButton;

namespace framelens::ui {

class Workbench;

/// A button for each side, which changes it and takes sessions dragged from the sidebar.
class SidesRow : public QWidget {
    Q_OBJECT

public:
    explicit SidesRow(Workbench& workbench);

    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString nameOf(std::size_t side) const;
    QString roleOf(std::size_t side) const;
    QPushButton* makeSideButton(std::size_t side);
    void showSide(std::size_t side, int room);
    void showMenu(std::size_t side);
    void takeDrops(QWidget& target, std::size_t side);

    Workbench& m_workbench;
    /// For as many sides as there can be. They stay, so that the keyboard focus does.
    std::vector<QPushButton*> m_buttons;
    QToolButton* m_swap = nullptr;
    QToolButton* m_add = nullptr;
};

} // namespace framelens::ui
