#include "ui/compare/row_charts.h"

#include "framelens/app/compare_text.h"
#include "framelens/metrics/reported.h"
#include "ui/compare/progress_chart.h"
#include "ui/compare/run_dots.h"
#include "ui/compare/trend_chart.h"
#include "ui/state/compare_state.h"
#include "ui/state/workbench.h"
#include "ui/widgets/card.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace framelens::ui {

RowCharts::RowCharts(Workbench& workbench)
    : m_workbench(workbench),
      m_dots(new RunDots),
      m_trend(new TrendChart),
      m_progress(new ProgressChart) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    m_cards.push_back(addCard(tr("Every run"), m_dots));
    m_progressCard = addCard(tr("Visual progress"), m_progress);
    m_progressCard.subject->setText(tr("median run in bold"));
    m_progressCard.card->hide();
    m_dots->setAccessibleName(tr("Each run’s value"));
    m_trend->setAccessibleName(tr("Each version’s median"));
    m_cards.push_back(addCard(tr("Trend across versions"), m_trend));

    CompareState& state = workbench.comparing();
    connect(m_dots, &RunDots::runChosen, &state, &CompareState::openRun);
    connect(m_progress, &ProgressChart::runChosen, &state, &CompareState::openRun);
    connect(m_trend, &TrendChart::versionChosen, &state,
            [&state](const std::vector<SessionId>& sessions) { state.setSide(0, sessions); });
}

RowCharts::ChartCard RowCharts::addCard(const QString& title, PointChart* chart) {
    const ChartCard made{new Card, caption()};
    made.subject->setSizePolicy(QSizePolicy::Ignored,
                                QSizePolicy::Preferred); // The title stays whole.
    made.subject->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    made.card->addTitle(title)->addWidget(made.subject, 1);
    made.card->body()->addWidget(chart, 1);
    made.card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout()->addWidget(made.card);
    return made;
}

void RowCharts::setRow(const app::Row& row) {
    const CompareState& state = m_workbench.comparing();
    const QString label = toQt(app::rowLabel(row));
    for (const ChartCard& each : m_cards) {
        if (each.subject->text() != label) {
            m_trend->setMessage({}); // Never one row's line under another's name.
        }
        each.subject->setText(label);
        offerChartExport(*each.card, each.card->accessibleName() + ", " + label);
    }
    const std::vector<SideRuns> runs = runsOfEverySide(state.comparisons(), row);
    m_dots->setRuns(row.quantity, runs);
    const bool hasLoads =
        row.subject.kind == app::Subject::Kind::Scene && !metrics::isReported(row.quantity);
    m_progress->setRuns(hasLoads ? runs : std::vector<SideRuns>());
    m_progressCard.card->setVisible(!m_progress->curves().empty());
    offerChartExport(*m_progressCard.card,
                     tr("Visual progress, %1").arg(toQt(app::subjectText(row.subject))));
    const app::Comparison sides{.baseline = state.current()->baseline,
                                .candidate = state.current()->candidate,
                                .population = state.current()->population};
    m_reading.submit([library = m_workbench.store(), sides,
                      row](const Task& task) { return app::trendOf(library, sides, row, task); },
                     [this, quantity = row.quantity,
                      level = row.difference.baseline](std::vector<app::TrendPoint> versions) {
                         m_trend->setTrend(quantity, std::move(versions), level);
                     },
                     [this](const QString& message) { m_trend->setMessage(message); });
}

} // namespace framelens::ui
