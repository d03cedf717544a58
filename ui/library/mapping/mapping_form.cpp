#include "ui/library/mapping/mapping_form.h"

#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QListWidget>

namespace framelens::ui {
namespace {

/// In the order of the choice.
enum class RowKind { FrameTime, Timestamp, Sample };

RowKind kindOf(const importers::ColumnMapping& mapping) {
    if (!mapping.fps.empty()) {
        return RowKind::Sample;
    }
    return mapping.frameTime.column.empty() && !mapping.timestamp.column.empty()
               ? RowKind::Timestamp
               : RowKind::FrameTime;
}

} // namespace

void MappingForm::Row::setShown(bool shown) const {
    label->setVisible(shown);
    column->setVisible(shown);
    if (unit) {
        unit->setVisible(shown);
        unit->setEnabled(column->currentIndex() > 0);
    }
}

importers::MappedTime MappingForm::Row::value() const {
    if (column->isHidden() || column->currentIndex() == 0) {
        return {};
    }
    return {column->currentText().toStdString(),
            unit ? unit->currentData().toString().toStdString() : ""};
}

MappingForm::MappingForm(const importers::UnknownTable& table)
    : m_header(table.header),
      m_grid(new QGridLayout(this)),
      m_kind(new QComboBox),
      m_counters(new QListWidget) {
    for (std::size_t i = 0; i < m_header.size(); ++i) {
        if (table.isNumeric[i]) {
            m_numeric << toQt(m_header[i]);
        }
    }
    m_grid->setContentsMargins({});
    m_grid->setSpacing(theme::grid);
    m_grid->setColumnStretch(1, 1);
    m_kind->setAccessibleName(tr("Each row is"));
    m_kind->addItems({tr("A frame, with how long it took"), tr("A frame, with when it was shown"),
                      tr("A sample of the frame rate")});
    m_kind->setCurrentIndex(static_cast<int>(kindOf(table.guess)));
    connect(m_kind, &QComboBox::currentIndexChanged, this, &MappingForm::follow);
    m_grid->addWidget(caption(m_kind->accessibleName()), 0, 0);
    m_grid->addWidget(m_kind, 0, 1, 1, 2);
    m_frameTime = addRow(tr("Frame time"), table.guess.frameTime, true);
    m_fps = addRow(tr("FPS"), {.column = table.guess.fps}, false);
    m_timestamp = addRow(tr("Timestamp"), table.guess.timestamp, true);
    m_draw = addRow(tr("Draw time"), table.guess.draw, true);
    addCounters();
    follow();
}

MappingForm::Row MappingForm::addRow(const QString& name, const importers::MappedTime& chosen,
                                     bool hasUnit) {
    const int line = m_grid->rowCount();
    Row row{.label = caption(name), .column = new QComboBox};
    row.column->setAccessibleName(tr("%1 column").arg(name));
    row.column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row.column->addItem(tr("None"));
    row.column->addItems(m_numeric);
    row.column->setCurrentIndex(static_cast<int>(m_numeric.indexOf(toQt(chosen.column))) + 1);
    connect(row.column, &QComboBox::currentIndexChanged, this, &MappingForm::follow);
    m_grid->addWidget(row.label, line, 0);
    m_grid->addWidget(row.column, line, 1, 1, hasUnit ? 1 : 2);
    if (hasUnit) {
        row.unit = new QComboBox;
        row.unit->setAccessibleName(tr("%1 unit").arg(name));
        const QStringList words{tr("seconds"), tr("milliseconds"), tr("microseconds"),
                                tr("nanoseconds")};
        for (const std::string_view unit : importers::mappedUnits) {
            row.unit->addItem(words.at(row.unit->count()), toQt(unit));
        }
        row.unit->setCurrentIndex(row.unit->findData(toQt(chosen.unit)));
        connect(row.unit, &QComboBox::currentIndexChanged, this, &MappingForm::follow);
        m_grid->addWidget(row.unit, line, 2);
    }
    return row;
}

void MappingForm::addCounters() {
    const int line = m_grid->rowCount();
    m_counters->setAccessibleName(tr("Counters"));
    m_counters->setFrameShape(QFrame::NoFrame);
    m_counters->setSelectionMode(QAbstractItemView::NoSelection);
    m_counters->setFlow(QListView::LeftToRight);
    m_counters->setWrapping(true);
    m_counters->setResizeMode(QListView::Adjust);
    m_counters->setSpacing(2);
    m_counters->setFixedHeight(9 * theme::grid);
    for (const QString& name : m_numeric) {
        (new QListWidgetItem(name, m_counters))->setCheckState(Qt::Checked);
    }
    connect(m_counters, &QListWidget::itemChanged, this, &MappingForm::changed);
    m_grid->addWidget(caption(tr("Counters")), line, 0, Qt::AlignTop);
    m_grid->addWidget(m_counters, line, 1, 1, 2);
}

void MappingForm::follow() {
    const auto kind = static_cast<RowKind>(m_kind->currentIndex());
    m_frameTime.setShown(kind == RowKind::FrameTime);
    m_fps.setShown(kind == RowKind::Sample);
    m_timestamp.setShown(true);
    m_draw.setShown(kind != RowKind::Sample);
    for (int i = 0; i < m_counters->count(); ++i) {
        const std::string name = m_numeric[i].toStdString();
        m_counters->setRowHidden(
            i, name == m_frameTime.value().column || name == m_fps.value().column ||
                   name == m_timestamp.value().column || name == m_draw.value().column);
    }
    Q_EMIT changed();
}

importers::ColumnMapping MappingForm::mapping() const {
    importers::ColumnMapping mapping{.header = m_header,
                                     .timestamp = m_timestamp.value(),
                                     .frameTime = m_frameTime.value(),
                                     .draw = m_draw.value(),
                                     .fps = m_fps.value().column};
    std::vector<std::string> counters;
    bool takesAll = true;
    for (int i = 0; i < m_counters->count(); ++i) {
        if (m_counters->isRowHidden(i)) {
            continue;
        }
        if (m_counters->item(i)->checkState() == Qt::Checked) {
            counters.push_back(m_numeric[i].toStdString());
        } else {
            takesAll = false;
        }
    }
    if (!takesAll) {
        mapping.counters = std::move(counters);
    }
    return mapping;
}

QString MappingForm::whatIsMissing() const {
    const std::array needed{m_frameTime, m_timestamp, m_fps}; // By RowKind.
    const Row& row = needed.at(m_kind->currentIndex());
    return row.value().column.empty() ? tr("Choose the %1.").arg(row.column->accessibleName())
                                      : QString();
}

} // namespace framelens::ui
