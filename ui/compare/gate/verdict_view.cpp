#include "ui/compare/gate/verdict_view.h"

#include "framelens/core/files.h"
#include "framelens/core/text.h"
#include "framelens/report/gate_reports.h"
#include "ui/compare/gate/finding_list.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace framelens::ui {
namespace {

std::string resultText(const app::GateResult& result, const std::filesystem::path& file) {
    const std::string extension = asciiLower(file.extension().string());
    if (extension == ".md") {
        return report::gateMarkdown(result);
    }
    if (extension == ".html") {
        return report::gateHtml(result);
    }
    if (extension == ".xml") {
        return report::gateJunit(result);
    }
    if (extension == ".json") {
        return report::gateJson(result).text();
    }
    throw Error({.file = file,
                 .cause = "The name does not say which format to write.",
                 .remedy = "End it in .md, .html, .xml or .json."});
}

QPushButton* named(QPushButton* control) {
    control->setAccessibleName(control->text());
    return control;
}

} // namespace

VerdictView::VerdictView(Workbench& workbench, std::vector<app::Comparison> comparisons)
    : m_library(workbench.store()),
      m_sessions(std::make_shared<std::vector<SessionSummary>>(workbench.library().sessions())),
      m_comparisons(std::move(comparisons)),
      m_title(new Label({}, theme::TextSize::Large, Tone::Normal, QFont::DemiBold)),
      m_detail(new Label({}, theme::TextSize::Body, Tone::Dim)),
      m_candidate(new QComboBox),
      m_pastTab(named(button(tr("Past versions")))),
      m_findings(new FindingList),
      m_command(new QLineEdit),
      m_copy(named(primaryButton(tr("Copy command")))),
      m_save(named(button(tr("Save result…")))) {
    setObjectName("verdictView");
    m_title->setObjectName("gateVerdict");
    m_command->setAccessibleName(tr("Command line"));
    m_command->setReadOnly(true);
    m_command->setPlaceholderText(tr("The command that checks these rules in CI"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::grid);
    layout->addWidget(m_title);
    layout->addWidget(m_detail);
    layout->addLayout(makeTabs());
    layout->addWidget(m_findings, 1);
    layout->addWidget(m_command);
    layout->addLayout(makeActions());
    m_candidate->setVisible(m_comparisons.size() > 1);
    connect(&m_saving, &JobQueue::failed, this, &VerdictView::failed);
}

VerdictView::~VerdictView() {
    m_saving.finish();
}

void VerdictView::judge(app::ParsedRules rules, std::filesystem::path file) {
    m_rules = std::move(rules);
    m_file = std::move(file);
    refresh();
}

QLayout* VerdictView::makeTabs() {
    auto* row = new QHBoxLayout;
    QPushButton* present = named(button(tr("This comparison")));
    for (QPushButton* tab : {present, m_pastTab}) {
        tab->setProperty("tab", true);
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        tab->setMinimumHeight(4 * theme::grid);
        row->addWidget(tab);
    }
    present->setChecked(true);
    m_candidate->setAccessibleName(tr("Candidate to judge"));
    for (const app::Comparison& comparison : m_comparisons) {
        m_candidate->addItem(toQt(comparison.candidate->name));
    }
    row->addStretch(1);
    row->addWidget(m_candidate);
    connect(m_pastTab, &QPushButton::toggled, this, &VerdictView::refresh);
    connect(m_candidate, &QComboBox::currentIndexChanged, this, &VerdictView::refresh);
    return row;
}

QLayout* VerdictView::makeActions() {
    QPushButton* close = named(button(tr("Close")));
    auto* row = new QHBoxLayout;
    row->addWidget(m_copy);
    row->addWidget(m_save);
    row->addStretch(1);
    row->addWidget(close);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_command->text());
        m_copy->setText(tr("Copied"));
    });
    connect(m_save, &QPushButton::clicked, this, &VerdictView::askToSaveResult);
    connect(close, &QPushButton::clicked, this, &VerdictView::closeRequested);
    return row;
}

void VerdictView::refresh() {
    // Until the new verdict is there, these would hand on that of other rules.
    m_copy->setEnabled(false);
    m_save->setEnabled(false);
    if (m_rules.rules.empty()) {
        m_judging.cancelAll();
        present({});
        return;
    }
    const app::Comparison& chosen = m_comparisons.at(m_candidate->currentIndex());
    m_judging.submit(
        [sides = app::Comparison{.baseline = chosen.baseline, .candidate = chosen.candidate},
         command = app::CheckCommand{m_library->file(), m_file, m_rules.rules}, library = m_library,
         triesPast = m_pastTab->isChecked(), sessions = m_sessions](const Task& task) {
            Judgement judgement{
                app::checkStoredSides(library, sides, command.rules, app::currentDate(), task)};
            const app::GateResult& result = judgement.result;
            if (triesPast) {
                judgement.past = app::checkPastVersions(library, *result.candidate, result.rules,
                                                        result.date, task, result.population);
            }
            judgement.command = app::checkCommandLine(command,
                                                      {.baseline = result.baseline,
                                                       .candidate = result.candidate,
                                                       .population = result.population},
                                                      *sessions);
            return judgement;
        },
        [this](Judgement judgement) { present(std::move(judgement)); },
        [this](const QString& message) {
            present({});
            Q_EMIT failed(message);
        });
}

void VerdictView::present(const std::optional<Judgement>& judgement) {
    const bool isUsable = judgement && m_rules.problems.empty();
    m_result = isUsable ? std::optional(judgement->result) : std::nullopt;
    m_command->setText(isUsable ? toQt(judgement->command) : QString());
    m_command->setCursorPosition(0);
    m_copy->setText(tr("Copy command"));
    m_copy->setEnabled(isUsable);
    m_save->setEnabled(isUsable);
    showHeadline(judgement);

    std::vector<FindingList::Entry> entries;
    std::ranges::transform(m_rules.problems, std::back_inserter(entries), entryOf);
    if (judgement && !m_pastTab->isChecked()) {
        std::ranges::move(entriesOf(judgement->result), std::back_inserter(entries));
    } else if (judgement && judgement->past.empty()) {
        entries.push_back({tr("None"), Tone::Dim, tr("The library has no two versions to try."),
                           tr("Give sessions the same app, scenario and device, and a version.")});
    } else if (judgement) {
        std::ranges::transform(judgement->past, std::back_inserter(entries), summaryOf);
    }
    m_findings->setEntries(entries);
}

void VerdictView::showHeadline(const std::optional<Judgement>& judgement) {
    if (!m_rules.problems.empty()) {
        m_title->setText(tr("Not checked"));
        m_title->setTone(Tone::Bad);
        m_detail->setText(
            tr("Put %1 right first.").arg(toQt(countText(m_rules.problems.size(), "line"))));
    } else if (judgement) {
        m_title->setText(toQt(app::gateTitle(judgement->result)));
        m_title->setTone(toneOf(judgement->result.outcome));
        m_detail->setText(toQt(app::gateTally(judgement->result)));
    } else {
        m_title->setText(tr("Nothing checked"));
        m_title->setTone(Tone::Normal);
        m_detail->setText(tr("Type a rule, or choose a metric and limit it."));
    }
}

void VerdictView::askToSaveResult() {
    auto* dialog = new QFileDialog(this, tr("Save as Markdown, HTML, JUnit XML or JSON"), "gate.md",
                                   tr("Results (*.md *.html *.xml *.json)"));
    dialog->setObjectName("resultFile");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, result = *m_result](const QString& file) {
                m_saving.submit(
                    [result, path = toPath(file)](const Task&) {
                        const std::string text = resultText(result, path);
                        replaceFile(path, Bytes(text.begin(), text.end()));
                    },
                    [] {});
            });
    dialog->open();
}

} // namespace framelens::ui
