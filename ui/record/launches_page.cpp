#include "ui/record/launches_page.h"

#include "framelens/core/text.h"
#include "ui/record/recording.h"
#include "ui/record/recording_header.h"
#include "ui/record/row_list.h"
#include "ui/widgets/card.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace framelens::ui {
namespace {

QString titleOf(app::LaunchKind kind) {
    using enum app::LaunchKind;
    return kind == Cold   ? QObject::tr("Recording cold launches")
           : kind == Warm ? QObject::tr("Recording warm launches")
                          : QObject::tr("Recording hot launches");
}

QString runTitle(std::size_t index) {
    return QObject::tr("Run %1").arg(index + 1);
}

RowList::Row rowOf(const app::RecordedLaunch& run, std::size_t index) {
    if (run.folder.empty()) {
        return {runTitle(index), toQt(run.whyRejected), QObject::tr("Rejected"),
                &theme::Colors::warning};
    }
    return {runTitle(index),
            run.state.empty() ? QObject::tr("The phone does not say what kind of launch it was")
                              : QObject::tr("%1, says the phone").arg(toQt(run.state)),
            run.totalTime ? toQt(numberText(toMillis(*run.totalTime)) + " ms") : "–",
            &theme::Colors::text};
}

} // namespace

LaunchesPage::LaunchesPage(Recording& recording, const app::LaunchOptions& options)
    : m_options(options),
      m_header(new RecordingHeader(recording)),
      m_progress(new QProgressBar),
      m_list(new RowList(tr("Recorded runs"))) {
    setObjectName("recordLaunches");
    setFocusPolicy(Qt::ClickFocus);
    m_header->setSubject(dotted({toQt(options.target.package), toQt(options.target.serial)}));
    m_progress->setAccessibleName(tr("Runs finished"));
    m_progress->setTextVisible(false);
    m_progress->setRange(0, options.count);
    auto* card = new Card;
    card->addTitle(tr("Runs"))->addWidget(caption(tr("Time to the first frame, by am start")));
    card->body()->addWidget(m_list, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(m_header);
    column->addWidget(m_progress);
    column->addWidget(card, 1);
    column->addWidget(
        caption(tr("Leave the phone unlocked and untouched. The finished runs open as "
                   "one scenario, timed from their recordings, also if you stop "
                   "early.")));

    connect(&recording, &Recording::changed, this, &LaunchesPage::showRuns);
    connect(&recording, &Recording::launchFinished, this, [this](const app::RecordedLaunch& run) {
        m_runs.push_back(run);
        showRuns();
        m_list->scrollToBottom();
    });
    showRuns();
}

void LaunchesPage::showRuns() {
    std::vector<RowList::Row> rows;
    rows.reserve(m_runs.size() + 1);
    for (const app::RecordedLaunch& run : m_runs) {
        rows.push_back(rowOf(run, rows.size()));
    }
    const int done = static_cast<int>(m_runs.size());
    if (done < m_options.count) {
        rows.push_back({runTitle(rows.size()), tr("Under way…")});
    }
    m_list->setRows(std::move(rows));
    m_progress->setValue(std::min(done, m_options.count));
    m_header->setState(titleOf(m_options.kind), Tone::Normal,
                       tr("%1 of %2").arg(done).arg(m_options.count));
}

} // namespace framelens::ui
