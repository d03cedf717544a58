#include "ui/picker/runs/runs_panel.h"

#include "ui/picker/picker.h"
#include "ui/picker/runs/run_list.h"
#include "ui/picker/runs/run_text.h"
#include "ui/picker/runs/short_names.h"
#include "ui/picker/scene_dialogs.h"
#include "ui/picker/small_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace framelens::ui {

RunsPanel::RunsPanel(Picker& picker)
    : m_picker(picker),
      m_progress(new Label({}, theme::TextSize::Small, Tone::Dim, QFont::Medium)),
      m_sheet(smallButton(
          "showRunSheet", tr("Sheet"),
          tr("Every run's start and end at a glance, and the times in run order (Shift+V)"))),
      m_figures(new QScrollArea) {
    m_progress->setObjectName("reviewProgress");
    m_progress->setWordWrap(true);
    auto* versions = new QWidget;
    versions->setObjectName("runStatistics");
    versions->setToolTip(plainTip(
        tr("Over each version's confirmed and proposed runs; excluded ones are left out. P90 is "
           "the time that nine runs in ten do not exceed, and the range is from the fastest run to "
           "the slowest.")));
    m_versions = new QVBoxLayout(versions);
    m_versions->setContentsMargins({});
    m_versions->setSpacing(0);
    m_figures->setWidget(versions);
    versions->setAutoFillBackground(false);
    m_figures->setWidgetResizable(true);
    m_figures->setAccessibleName(tr("Figures of each version"));
    m_figures->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* progress = new QHBoxLayout;
    progress->addWidget(m_progress, 1);
    progress->addWidget(m_sheet);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::grid / 2);
    column->addWidget(m_figures);
    column->addLayout(progress);
    column->addWidget(new RunList(picker), 1);

    connect(m_sheet, &QPushButton::clicked, this, [this] { showRunSheet(*this, m_picker); });
    connect(&picker.review, &RunReview::changed, this, &RunsPanel::refresh);
    refresh();
}

void RunsPanel::refresh() {
    if (!m_picker.review.isActive()) {
        return;
    }
    const std::vector<app::RunStatistics> versions = app::statisticsOf(m_picker.review.runs());
    const ReviewProgress progress = reviewProgress(versions);
    m_progress->setText(versions.empty() ? tr("Select or mark a scene to see its runs.")
                                         : progress.text);
    m_progress->setTone(progress.isDone ? Tone::Good : Tone::Dim);
    m_sheet->setVisible(!versions.empty());
    clearLayout(m_versions);
    QStringList names;
    for (const app::RunStatistics& version : versions) {
        names << toQt(version.version);
    }
    names = shortNames(names); // Or a long one would push its count of runs out of sight.
    for (app::RunStatistics version : versions) {
        version.version = names.takeFirst().toStdString();
        addVersion(version);
    }
    fitFigures();
}

void RunsPanel::addVersion(const app::RunStatistics& version) {
    const VersionText text = versionText(version);
    Label* details = caption(text.details);
    details->setWordWrap(true);
    auto* block = new QWidget;
    auto* grid = new QGridLayout(block);
    grid->setContentsMargins(0, 0, 0, theme::grid / 2);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(heading(text.title), 0, 0);
    grid->addWidget(new Label(text.median, theme::TextSize::Body, Tone::Normal, QFont::Medium), 0,
                    1);
    grid->addWidget(details, 1, 0, 1, 2);
    m_versions->addWidget(block);
    block->show(); // Now, or fitFigures() would not count it.
}

void RunsPanel::fitFigures() {
    const int wanted = std::max(m_versions->totalHeightForWidth(width()), 0);
    const int most = height() * 2 / 5;
    // Left to itself the bar would stay, since the text that it narrows needs more lines.
    m_figures->setVerticalScrollBarPolicy(wanted > most ? Qt::ScrollBarAlwaysOn
                                                        : Qt::ScrollBarAlwaysOff);
    m_figures->setFocusPolicy(wanted > most ? Qt::TabFocus : Qt::NoFocus);
    m_figures->setFixedHeight(std::min(wanted, most));
}

void RunsPanel::resizeEvent(QResizeEvent*) {
    fitFigures();
}

} // namespace framelens::ui
