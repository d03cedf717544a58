#include "ui/compare/runs/runs_view.h"

#include "ui/compare/runs/captures_page.h"
#include "ui/compare/runs/recordings_page.h"
#include "ui/state/workbench.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>

namespace framelens::ui {
namespace {

/// What tells runs from others. Their order, names and edits do not.
using Identity = std::vector<std::pair<SessionId, std::optional<std::string>>>;

Identity identityOf(const LoadedRuns& loaded) {
    Identity identity;
    for (const LoadedRun& run : loaded.runs) {
        identity.emplace_back(run.session().id,
                              run.scene ? std::optional(run.scene->name) : std::nullopt);
    }
    std::ranges::sort(identity);
    return identity;
}

} // namespace

struct RunsView::Parts {
    explicit Parts(Workbench& workbench) : library(workbench.store()) {}

    void present(const SharedRuns& loaded, const std::string& marker) {
        page.reset();
        Identity now = identityOf(*loaded);
        if (now != identity || marker != askedMarker) {
            choices.view.reset({}, {}, 0);
            choices.isPlaced = false;
            choices.marker = marker;
        }
        identity = std::move(now);
        askedMarker = marker;
        if (loaded->areRecordings()) {
            page = std::make_unique<RecordingsPage>(library, loaded, choices);
        } else {
            page = std::make_unique<CapturesPage>(library, loaded, choices);
        }
        note->hide();
        card->body()->addWidget(page.get(), 1);
    }

    std::shared_ptr<store::Library> library;
    Card* card = new Card;
    Label* note = caption();
    std::vector<ShownRun> wanted;
    bool isDue = false; ///< `wanted` is loaded once the view is on show.
    Identity identity;
    std::string askedMarker;
    RunsChoices choices;
    std::unique_ptr<RunsPage> page;
    JobQueue jobs{JobQueue::Policy::Supersede};
};

RunsView::RunsView(Workbench& workbench) : m_parts(std::make_unique<Parts>(workbench)) {
    setObjectName("runsView");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // As tall while it loads as with two sides, so that the page around it stays still.
    m_parts->note->setMinimumHeight(RunsPage::leastHeight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_parts->card);
    m_parts->note->setObjectName("runsNote");
    m_parts->note->setAlignment(Qt::AlignCenter);
    m_parts->note->setWordWrap(true);
    m_parts->card->body()->addWidget(m_parts->note, 1);

    for (const CommandInfo& info : paneCommands()) {
        bind(
            info.command, [this, command = info.command] { m_parts->page->run(command); },
            [this, command = info.command] {
                return isVisible() && m_parts->page && m_parts->page->can(command);
            });
    }
}

RunsView::~RunsView() = default;

void RunsView::setRuns(std::vector<ShownRun> runs) {
    m_parts->jobs.cancelAll();
    m_parts->wanted = std::move(runs);
    m_parts->isDue = !m_parts->wanted.empty();
    if (!m_parts->isDue) {
        showNote({});
    } else if (isVisible()) {
        load();
    } else {
        m_parts->page.reset();
    }
}

void RunsView::showEvent(QShowEvent*) {
    if (m_parts->isDue) {
        load();
    }
}

void RunsView::load() {
    m_parts->isDue = false;
    if (!m_parts->page) {
        showNote(tr("Loading the runs…"));
    }
    m_parts->jobs.submit(
        [runs = m_parts->wanted](const Task& task) { return loadRuns(runs, task); },
        [this](const SharedRuns& loaded) {
            if (loaded->runs.empty()) {
                showNote(tr("These runs have no frame log and no timed scene to show. Time a "
                            "scene in each recording, in Response time."));
            } else {
                m_parts->present(loaded, m_parts->wanted.front().marker.value_or(""));
            }
        },
        [this](const QString& message) { showNote(message); });
}

void RunsView::showNote(const QString& text) {
    m_parts->page.reset();
    m_parts->note->setText(text);
    m_parts->note->show();
}

} // namespace framelens::ui
