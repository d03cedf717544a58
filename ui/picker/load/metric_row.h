#pragma once

#include <QWidget>

#include <optional>

namespace framelens::ui {

/// A line of the table of load metrics. It explains itself to the pointer and to the keyboard.
class MetricRow : public QWidget {
    Q_OBJECT

public:
    struct Cells {
        QString name;
        QString value; ///< Empty if it was not measured.
        QString resolution;
        QString points;
        std::optional<double> share; ///< The points as a bar, from 0 to 1.
        QString explanation;
    };

    enum class Kind { Heading, Metric };

    explicit MetricRow(Kind kind, Cells cells = {});

    void setCells(Cells cells);
    const Cells& cells() const { return m_cells; }

Q_SIGNALS:
    void activated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    Kind m_kind;
    Cells m_cells;
};

} // namespace framelens::ui
