#pragma once

#include <QWidget>

class QVBoxLayout;

namespace framelens::ui {

class TimelineRow;
class Viewport;

/// Rows stacked under one ruler.
class TimelineView : public QWidget {
public:
    explicit TimelineView(Viewport& view);

    /// Rows with a stretch share the height that the others leave.
    void addRow(TimelineRow* row, int stretch = 0);

    /// For a change of data that every row shows.
    void invalidate();

protected:
    bool event(QEvent* event) override;

private:
    QVBoxLayout* m_rows;
};

} // namespace framelens::ui
