#include "ui/compare/gate/finding_list.h"

#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QGridLayout>

namespace framelens::ui {
namespace {

/// More widgets than this would make typing lag.
constexpr std::size_t mostEntries = 60;
constexpr int wordWidth = 12 * theme::grid;

Label* wrapping(Label* label) {
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

Card* cardOf(const FindingList::Entry& entry) {
    auto* word = new Label(entry.word, theme::TextSize::Body, entry.tone, QFont::DemiBold);
    word->setFixedWidth(wordWidth);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(word, 0, 0, Qt::AlignTop);
    grid->addWidget(wrapping(new Label(entry.title)), 0, 1);
    if (!entry.text.isEmpty()) {
        grid->addWidget(wrapping(new Label(entry.text, theme::TextSize::Body, Tone::Dim)), 1, 1);
    }
    auto* card = new Card;
    card->body()->addLayout(grid);
    return card;
}

QString titleOf(const app::Finding& finding) {
    return dotted({toQt(app::ruleText(finding.rule)), toQt(app::placeText(finding))});
}

} // namespace

Tone toneOf(app::Outcome outcome) {
    if (outcome == app::Outcome::Passed) {
        return Tone::Good;
    }
    return outcome == app::Outcome::Failed ? Tone::Bad : Tone::Warning;
}

FindingList::FindingList() : m_column(new QVBoxLayout) {
    setObjectName("findings");
    setAccessibleName(QObject::tr("What the rules say"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_column->setSpacing(theme::grid);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addLayout(m_column);
    layout->addStretch(1);
    setWidget(content);
}

void FindingList::setEntries(const std::vector<Entry>& entries) {
    clearLayout(m_column);
    for (std::size_t i = 0; i < std::min(entries.size(), mostEntries); ++i) {
        m_column->addWidget(cardOf(entries[i]));
    }
    if (entries.size() > mostEntries) {
        m_column->addWidget(caption(QObject::tr("And %1 more. A saved result has them all.")
                                        .arg(entries.size() - mostEntries)));
    }
}

FindingList::Entry entryOf(const Problem& badLine) {
    return {QObject::tr("Line %1").arg(badLine.line.value_or(1)), Tone::Bad, toQt(badLine.cause),
            toQt(badLine.remedy)};
}

std::vector<FindingList::Entry> entriesOf(const app::GateResult& result) {
    std::vector<FindingList::Entry> entries;
    for (const app::Finding& finding : result.worstFirst()) {
        entries.push_back({toQt(app::outcomeText(finding.outcome)), toneOf(finding.outcome),
                           titleOf(finding), toQt(finding.message)});
    }
    for (const std::string& warning : result.warnings) {
        entries.push_back({QObject::tr("Note"), Tone::Dim, toQt(warning), {}});
    }
    return entries;
}

FindingList::Entry summaryOf(const app::GateResult& result) {
    const app::Finding worst = result.worstFirst().front();
    const QString sides =
        QObject::tr("%1 against %2").arg(toQt(result.candidate->name), toQt(result.baseline->name));
    return {toQt(app::outcomeText(result.outcome)), toneOf(result.outcome),
            dotted({sides, toQt(app::gateTally(result))}),
            worst.outcome == app::Outcome::Passed ? QString()
                                                  : titleOf(worst) + '\n' + toQt(worst.message)};
}

} // namespace framelens::ui
