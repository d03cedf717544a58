#include "ui/compare/compare_pane.h"

#include "framelens/app/compare_text.h"
#include "framelens/app/side_loads.h"
#include "framelens/metrics/reported.h"
#include "framelens/report/table_text.h"
#include "ui/compare/empty_states.h"
#include "ui/compare/gate/rules_dialog.h"
#include "ui/compare/headlines.h"
#include "ui/compare/row_charts.h"
#include "ui/compare/runs/runs_view.h"
#include "ui/compare/side_runs.h"
#include "ui/compare/sides/side_picker.h"
#include "ui/compare/sides/sides_row.h"
#include "ui/compare/table/row_table.h"
#include "ui/report/export_dialogs.h"
#include "ui/state/compare_state.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace framelens::ui {
namespace {

using report::TableStyle;

constexpr int gap = 12;

/// The run at the median of each side.
std::vector<ShownRun> typicalRuns(const std::vector<SideRuns>& sides, const app::Subject& subject) {
    std::vector<ShownRun> runs;
    for (const SideRuns& each : sides) {
        if (const app::RunValue* run = each.runs.typical()) {
            runs.push_back({.name = toQt(each.side->name),
                            .side = each.index,
                            .member = each.side->members.at(run->member),
                            .scene = run->scene,
                            .marker = subject.kind == app::Subject::Kind::Marker
                                          ? std::optional(subject.name)
                                          : std::nullopt});
        }
    }
    return runs;
}

} // namespace

ComparePane::ComparePane(Workbench& workbench)
    : m_workbench(workbench),
      m_state(workbench.comparing()),
      m_sides(new SidesRow(workbench)),
      m_copy(button(tr("Copy the table"))),
      m_rules(button(tr("Check against rules…"))),
      m_headlines(new Headlines(m_state, *m_rules)),
      m_table(new RowTable),
      m_charts(new RowCharts(workbench)),
      m_runs(new RunsView(workbench)),
      m_page(new QVBoxLayout),
      m_scroll(new QScrollArea),
      m_empty(new QVBoxLayout) {
    setObjectName("comparePane");
    m_page->setContentsMargins(24, 0, 2 * theme::grid, gap);
    m_page->setSpacing(gap);
    m_page->addWidget(m_headlines);
    m_page->addWidget(m_table);
    m_page->addWidget(m_charts);
    m_page->addWidget(m_runs, 1);
    m_page->addStretch();
    auto* page = new QWidget;
    page->setLayout(m_page);
    m_scroll->setObjectName("comparePage");
    m_scroll->setWidget(page);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    page->setAutoFillBackground(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeToolbar());
    column->addWidget(m_scroll, 1);
    column->addLayout(m_empty, 1);

    bindCommands();
    connect(&m_state, &CompareState::comparisonsChanged, this, &ComparePane::refresh);
    connect(&m_state, &CompareState::searchAdvanced, this, &ComparePane::refresh);
    connect(&m_state, &CompareState::rowRequested, m_table, &RowTable::choose);
    connect(m_table, &RowTable::rowChanged, this, &ComparePane::showRow);
    connect(m_table, &RowTable::rowActivated, this, &ComparePane::lookCloser);
    connect(m_table, &RowTable::menuRequested, this, &ComparePane::showTableMenu);
    connect(m_headlines, &Headlines::exportRequested, this,
            [this] { askToExportReport(*this, m_workbench, m_state.comparisons()); });
    refresh();
}

QString ComparePane::title() const {
    return m_state.current() ? toQt(app::comparisonTitle(m_state.comparisons())) : QString();
}

QString ComparePane::subtitle() const {
    return m_state.current() ? toQt(app::comparisonSubtitle(m_state.comparisons())) : QString();
}

QWidget* ComparePane::makeToolbar() {
    auto* toolbar = new QWidget;
    auto* row = new QHBoxLayout(toolbar);
    row->setContentsMargins(24, 10, 2 * theme::grid, 10);
    row->setSpacing(6);
    row->addWidget(m_sides, 1);
    for (const auto& [each, command] :
         {std::pair(m_copy, Command::CopyTable), std::pair(m_rules, Command::CheckRules)}) {
        each->setProperty("compact", true);
        row->addWidget(each);
        connect(each, &QPushButton::clicked, this, [this, which = command] { run(which); });
    }
    return toolbar;
}

void ComparePane::bindCommands() {
    for (const CommandInfo& info : paneCommands()) {
        bind(
            info.command, [this, command = info.command] { m_runs->run(command); },
            [this, command = info.command] { return m_runs->isVisible() && m_runs->can(command); });
    }
    const auto isComplete = [this] { return m_state.hasEverySide(); };
    const auto hasTable = [this] { return hasRows(); };
    bind(Command::ChooseBaseline, [this] { askForSide(*this, m_workbench, 0); });
    bind(Command::ChooseCandidate, [this] { askForSide(*this, m_workbench, m_state.candidate()); });
    bind(
        Command::AddSide, [this] { askForSide(*this, m_workbench, m_state.sides().size()); },
        [this] { return m_state.sides().size() < CompareState::mostSides; });
    bind(Command::SwapSides, [this] { m_state.makeBaseline(m_state.candidate()); }, isComplete);
    bind(
        Command::NextCandidate,
        [this] { m_state.setCandidate(m_state.candidate() % (m_state.sides().size() - 1) + 1); },
        [this] { return m_state.sides().size() > 2; });
    bind(
        Command::ResetSides, [this] { m_state.followOpenSession(); },
        [this] { return !m_state.followsOpenSession(); });
    bind(Command::CopyTable, [this] { copyTable(TableStyle::Tsv); }, hasTable);
    bind(
        Command::CheckRules,
        [this] {
            showRulesDialog(*this, m_workbench, m_state.comparisons(), m_table->selectedRow());
        },
        hasTable);
    bind(Command::Save, [this] { lookCloser(); }, hasTable);
}

bool ComparePane::hasRows() const {
    return m_state.current() != nullptr && !m_state.current()->rows.empty();
}

void ComparePane::refresh() {
    m_sides->refresh();
    m_headlines->refresh();
    clearLayout(m_empty);
    QWidget* empty = makeEmptyState(m_workbench);
    if (empty) {
        m_empty->addWidget(empty);
    }
    m_scroll->setVisible(empty == nullptr);
    for (QWidget* each : std::initializer_list<QWidget*>{m_table, m_charts, m_runs, m_rules}) {
        each->setVisible(hasRows());
    }
    m_copy->setVisible(hasRows() && m_state.sides().size() <= 3); // More need its room.
    if (hasRows()) {
        // One run a side makes poor dots, so the runs themselves come first.
        const bool isSingle = std::ranges::all_of(m_state.current()->rows, [](const app::Row& row) {
            return row.baseline.values.size() == 1 && row.candidate.values.size() == 1;
        });
        m_page->removeWidget(m_charts);
        m_page->insertWidget(m_page->indexOf(m_runs) + (isSingle ? 1 : 0), m_charts);
        m_table->setComparison(*m_state.current());
    } else {
        m_runs->setRuns({});
    }
    if (const QString sides = title() + subtitle(); sides != m_shownSides) {
        m_shownSides = sides;
        m_scroll->verticalScrollBar()->setValue(0); // Other sides begin at their verdict.
    }
    showHint();
    Q_EMIT subtitleChanged();
}

void ComparePane::showRow() {
    if (const app::Row* row = m_table->selectedRow(); row && hasRows()) {
        m_charts->setRow(*row);
        // A reported run is a number alone, with nothing to play or to chart over time.
        // So is a filmstrip's, but for its curve.
        const bool isBare = metrics::isReported(row->quantity) ||
                            (row->quantity.ofLoad && !row->candidate.values.front().scene);
        m_runs->setVisible(!isBare);
        m_runs->setRuns(
            isBare ? std::vector<ShownRun>()
                   : typicalRuns(runsOfEverySide(m_state.comparisons(), *row), row->subject));
    }
}

void ComparePane::showHint() {
    if (isVisible()) {
        QStringList parts;
        if (hasRows() && m_state.conditionsMatch()) {
            parts << tr("No known difference in device, refresh rate or source");
        }
        if (hasRows() && app::hasScores(*m_state.current()) && m_state.current()->population) {
            parts << tr("Scores are among %1")
                         .arg(toQt(app::populationText(*m_state.current()->population)));
        }
        m_workbench.status().setHint(dotted(parts));
    }
}

void ComparePane::showTableMenu(const QPoint& position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy the table for a spreadsheet"), this,
                    [this] { copyTable(TableStyle::Tsv); });
    menu->addAction(tr("Copy the table as Markdown"), this,
                    [this] { copyTable(TableStyle::Markdown); });
    menu->addAction(tr("Make a rule of this row…"), this, [this] { run(Command::CheckRules); });
    menu->popup(position);
}

void ComparePane::lookCloser() {
    QScrollBar* bar = m_scroll->verticalScrollBar();
    const int runsAt = std::min(m_runs->y(), bar->maximum());
    bar->setValue(bar->value() == runsAt ? 0 : runsAt);
}

void ComparePane::copyTable(TableStyle style) {
    QGuiApplication::clipboard()->setText(toQt(report::tableText(m_state.comparisons(), style)));
    m_workbench.status().notify(tr("Copied the table."));
}

void ComparePane::showEvent(QShowEvent* event) {
    showHint();
    Pane::showEvent(event);
}

void ComparePane::keyPressEvent(QKeyEvent* event) {
    if (hasRows() && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)) {
        m_table->step(event->key() == Qt::Key_Down ? 1 : -1);
    } else {
        Pane::keyPressEvent(event);
    }
}

} // namespace framelens::ui
