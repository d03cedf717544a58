#pragma once

#include "framelens/importers/column_mapping.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QListWidget;

namespace framelens::ui {

/// The choices that make a column mapping, starting from the table's guess.
class MappingForm : public QWidget {
    Q_OBJECT

public:
    explicit MappingForm(const importers::UnknownTable& table);

    importers::ColumnMapping mapping() const;
    /// Empty once the column that such rows need has been chosen.
    QString whatIsMissing() const;

Q_SIGNALS:
    void changed();

private:
    /// A column, and for a time its unit.
    struct Row {
        QWidget* label = nullptr;
        QComboBox* column = nullptr;
        QComboBox* unit = nullptr;

        void setShown(bool shown) const;
        /// No column while the row is hidden.
        importers::MappedTime value() const;
    };

    Row addRow(const QString& name, const importers::MappedTime& chosen, bool hasUnit);
    void addCounters();
    void follow();

    std::vector<std::string> m_header;
    QStringList m_numeric;
    QGridLayout* m_grid;
    QComboBox* m_kind;
    QListWidget* m_counters;
    Row m_frameTime;
    Row m_fps;
    Row m_timestamp;
    Row m_draw;
};

} // namespace framelens::ui
