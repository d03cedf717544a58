#pragma once

#include <QWidget>

class QHBoxLayout;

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
    QWidget* makeSideButton(std::size_t side);
    void showMenu(std::size_t side, const QPoint& position);
    void takeDrops(QWidget& target, std::size_t side);

    Workbench& m_workbench;
    QHBoxLayout* m_row;
};

} // namespace framelens::ui
