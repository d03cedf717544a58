#pragma once

#include "ui/theme/theme.h"

#include <QListWidget>

#include <vector>

namespace framelens::ui {

/// A list whose rows have a title, a dim line under it if wanted, and a short text at the right.
class RowList : public QListWidget {
public:
    struct Row {
        QString title;
        QString detail;
        QString trailing;
        QColor theme::Colors::* trailingColor = &theme::Colors::dim;

        bool operator==(const Row&) const = default;
    };

    explicit RowList(const QString& name);

    /// The current row is followed by its title. Signals nothing.
    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return m_rows; }

    /// Empty if there is no current row.
    QString currentTitle() const;
    /// Whether there is such a row.
    bool setCurrentTitle(const QString& title);

    /// Stands in the list while it has no rows.
    void setEmptyText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Row> m_rows;
    QString m_emptyText;
};

} // namespace framelens::ui
