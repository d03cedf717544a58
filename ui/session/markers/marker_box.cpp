#include "ui/session/markers/marker_box.h"

#include "ui/session/markers/marker_editor.h"
#include "ui/session/markers/marker_model.h"
#include "ui/state/session_state.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace framelens::ui {
namespace {

constexpr int rowHeight = 24;
constexpr int figureWidth = 60;
constexpr int leastWidthForLow = 460;

QWidget* emptyState() {
    Label* advice = caption(QObject::tr(
        "Drag over the charts, or press I and O, to select a range. Then press M to name it and "
        "see its figures here, or X to leave it out, as for a loading screen."));
    advice->setWordWrap(true);
    advice->setAlignment(Qt::AlignCenter);
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(heading(QObject::tr("Markers")));
    column->addWidget(advice, 1);
    return widget;
}

} // namespace

MarkerBox::MarkerBox(SessionState& state, MarkerEditor& editor)
    : m_state(state),
      m_editor(editor),
      m_model(new MarkerModel(this)),
      m_table(new QTableView),
      m_emptyState(emptyState()) {
    setUpTable();
    body()->setContentsMargins(10, 6, 10, 6);
    body()->addWidget(m_table);
    body()->addWidget(m_emptyState);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isFollowing) {
            pick(m_table->selectionModel()->selectedRows().value(0));
        }
    });
    connect(m_table, &QTableView::doubleClicked, &editor, &MarkerEditor::nameSelection);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        pick(m_table->indexAt(position));
        m_editor.showMenu(this, m_table->viewport()->mapToGlobal(position));
    });
    connect(&state, &SessionState::sessionChanged, this, &MarkerBox::showMarkers);
    connect(&state, &SessionState::reviewChanged, this, &MarkerBox::showMarkers);
    connect(&editor, &MarkerEditor::changed, this, &MarkerBox::showCurrent);
    showMarkers();
}

void MarkerBox::setUpTable() {
    m_table->setObjectName("markerTable");
    m_table->setAccessibleName(tr("Markers and their figures"));
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->setTabKeyNavigation(false);
    m_table->setFont(theme::font(theme::TextSize::Small));
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(rowHeight);
    m_table->verticalHeader()->setDefaultSectionSize(rowHeight);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionsClickable(false);
    header->setHighlightSections(false);
    header->setDefaultSectionSize(figureWidth);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(MarkerModel::Name, QHeaderView::Stretch);
}

void MarkerBox::resizeEvent(QResizeEvent* event) {
    m_table->setColumnHidden(MarkerModel::Low1, width() < leastWidthForLow);
    Card::resizeEvent(event);
}

void MarkerBox::showMarkers() {
    const QScopedValueRollback following(m_isFollowing, true);
    const int scrolled = m_table->verticalScrollBar()->value();
    m_model->setReview(m_state.review());
    m_table->setColumnHidden(MarkerModel::Low1, width() < leastWidthForLow);
    m_table->verticalScrollBar()->setValue(scrolled);
    m_table->setVisible(m_model->rowCount() > 0);
    m_emptyState->setVisible(m_model->rowCount() == 0);
    showCurrent();
}

void MarkerBox::showCurrent() {
    const QScopedValueRollback following(m_isFollowing, true);
    const std::optional<Marker> marker = m_editor.current();
    if (const std::optional<int> row = marker ? m_model->rowOf(*marker) : std::nullopt) {
        m_table->setCurrentIndex(m_model->index(*row, MarkerModel::Name));
    } else {
        m_table->clearSelection();
    }
}

void MarkerBox::pick(const QModelIndex& index) {
    if (index.isValid()) {
        m_editor.pick(m_model->markerAt(index.row()));
    }
}

} // namespace framelens::ui
