#include "ui/compare/table/row_table.h"

#include "framelens/app/compare_text.h"
#include "framelens/core/text.h"
#include "ui/compare/mnemonic.h"
#include "ui/compare/table/row_delegate.h"
#include "ui/compare/table/row_model.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTableView>
#include <QToolButton>

#include <algorithm>
#include <set>

namespace framelens::ui {
namespace {

constexpr int rowHeight = 32;
constexpr int foldedRows = 5;
constexpr int expandedRows = 16;

QToolButton* footerButton(const char* name) {
    auto* made = new QToolButton;
    made->setObjectName(name);
    made->setFont(theme::font(theme::TextSize::Small));
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QString nameOf(const std::optional<app::Subject>& subject) {
    if (!subject) {
        return QObject::tr("All markers and scenes");
    }
    const QString text = toQt(app::subjectText(*subject));
    return text.isEmpty() ? QObject::tr("Whole session") : withoutMnemonic(text);
}

} // namespace

RowTable::RowTable()
    : m_model(new RowModel(this)),
      m_view(new QTableView),
      m_footer(new QWidget),
      m_subjects(footerButton("subjectFilter")),
      m_count(caption()),
      m_expand(footerButton("expandTable")) {
    m_view->setObjectName("compareTable");
    m_view->setAccessibleName(tr("Metrics compared"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new RowDelegate(m_model));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(rowHeight);
    QHeaderView* header = m_view->horizontalHeader();
    header->setFixedHeight(rowHeight);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionsClickable(false);
    header->setHighlightSections(false);
    header->setTextElideMode(Qt::ElideMiddle);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);
    m_subjects->setMenu(new QMenu(m_subjects));
    m_subjects->setPopupMode(QToolButton::InstantPopup);
    m_subjects->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_subjects->setIcon(theme::icon("chevron-down"));

    auto* footer = new QHBoxLayout(m_footer);
    footer->setContentsMargins(4, 0, 0, 0);
    footer->addWidget(m_count, 1);
    footer->addWidget(m_subjects);
    footer->addWidget(m_expand);
    body()->setContentsMargins(10, 4, 10, 4);
    body()->setSpacing(2);
    body()->addWidget(m_view);
    body()->addWidget(m_footer);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (const app::Row* row = selectedRow(); row && !m_isFilling) {
            m_chosen = {row->subject, row->quantity.key};
            Q_EMIT rowChanged();
        }
    });
    connect(m_view, &QTableView::doubleClicked, this, &RowTable::rowActivated);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](const QPoint& at) {
        Q_EMIT menuRequested(m_view->viewport()->mapToGlobal(at));
    });
    connect(m_expand, &QToolButton::clicked, this, [this] {
        m_isExpanded = !m_isExpanded;
        fitHeight();
    });
}

void RowTable::setComparison(const app::Comparison& comparison) {
    m_comparison = comparison;
    showSubjects();
    showRows();
}

void RowTable::choose(const app::Subject& subject, const std::string& quantityKey) {
    m_chosen = {subject, quantityKey};
    m_only.reset();
}

const app::Row* RowTable::selectedRow() const {
    const QModelIndex index = m_view->currentIndex();
    return index.isValid() ? &m_model->rows().at(index.row()) : nullptr;
}

void RowTable::step(int rows) {
    const QModelIndex next = m_model->index(m_view->currentIndex().row() + rows, 0);
    m_view->setFocus();
    if (next.isValid()) {
        m_view->setCurrentIndex(next);
    }
}

bool RowTable::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == m_view->viewport()) {
        fitColumns();
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        m_view->viewport()->update();
    }
    return Card::eventFilter(watched, event);
}

void RowTable::showSubjects() {
    std::set<app::Subject> subjects;
    for (const app::Row& row : m_comparison.rows) {
        subjects.insert(row.subject);
    }
    if (m_only && (subjects.size() < 2 || !subjects.contains(*m_only))) {
        m_only.reset();
    }
    std::vector<std::optional<app::Subject>> choices{std::nullopt};
    choices.insert(choices.end(), subjects.begin(), subjects.end());
    m_subjects->menu()->clear();
    for (const std::optional<app::Subject>& choice : choices) {
        m_subjects->menu()->addAction(nameOf(choice), this, [this, choice] {
            m_only = choice;
            showRows();
        });
    }
    m_subjects->setVisible(subjects.size() > 1);
}

void RowTable::showRows() {
    {
        const QScopedValueRollback filling(m_isFilling, true);
        m_model->setComparison(m_comparison, m_only);
        const std::vector<app::Row>& rows = m_model->rows();
        const auto chosen = std::ranges::find_if(rows, [this](const app::Row& row) {
            return m_chosen == std::pair(row.subject, row.quantity.key);
        });
        fitHeight();
        fitColumns();
        m_view->scrollToTop();
        m_view->setCurrentIndex(
            m_model->index(chosen == rows.end() ? 0 : static_cast<int>(chosen - rows.begin()), 0));
        m_count->setText(tr("%1, worst first").arg(toQt(countText(rows.size(), "row"))));
        m_subjects->setText(nameOf(m_only));
    }
    Q_EMIT rowChanged();
}

void RowTable::fitHeight() {
    const int count = m_model->rowCount();
    // One more row takes no more room than the button that would show it.
    const bool folds = count > foldedRows + 1;
    const int shown = folds ? std::min(count, m_isExpanded ? expandedRows : foldedRows) : count;
    m_view->setFixedHeight((shown + 1) * rowHeight);
    m_expand->setText(m_isExpanded ? tr("Show fewer") : tr("Show more"));
    m_expand->setVisible(folds);
    m_footer->setVisible(folds || !m_subjects->isHidden());
}

void RowTable::fitColumns() {
    const QFontMetrics letters(theme::font(theme::TextSize::Body));
    const int room = m_view->viewport()->width();
    int left = room;
    m_model->setRoomForName(room / 7 - 2 * theme::grid);
    const auto fit = [&](int column, int least, int most) {
        int needed = letters.horizontalAdvance(
            m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (int row = 0; row < m_model->rowCount(); ++row) {
            const QString text = m_model->index(row, column).data().toString();
            needed = std::max(needed, letters.horizontalAdvance(text));
        }
        const int width = std::clamp(needed + 2 * theme::grid, least, std::max(least, most));
        m_view->setColumnWidth(column, width);
        left -= width;
    };
    fit(RowModel::Baseline, room / 12, room / 7);
    fit(RowModel::Candidate, room / 12, room / 7);
    fit(RowModel::Change, room / 10, room / 8);
    fit(RowModel::Percent, room / 14, room / 10);
    fit(RowModel::Verdict, room / 9, room / 5);
    m_view->setColumnHidden(RowModel::Runs, m_model->usesEveryRun());
    if (!m_model->usesEveryRun()) {
        fit(RowModel::Runs, 0, room / 10);
    }
    fit(RowModel::Name, room / 6, left - room / 9);
    m_view->setColumnWidth(RowModel::Interval, left);
}

} // namespace framelens::ui
