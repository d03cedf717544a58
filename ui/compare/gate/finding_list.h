#pragma once

#include "framelens/app/gate.h"
#include "ui/widgets/label.h"

#include <QScrollArea>

class QVBoxLayout;

namespace framelens::ui {

Tone toneOf(app::Outcome outcome);

/// What the rules say, an entry each: a coloured word, a title and an explanation.
class FindingList : public QScrollArea {
public:
    struct Entry {
        QString word;
        Tone tone = Tone::Normal;
        QString title;
        QString text;
    };

    FindingList();

    void setEntries(const std::vector<Entry>& entries);

private:
    QVBoxLayout* m_column;
};

FindingList::Entry entryOf(const Problem& badLine);

/// The findings, worst first, then the warnings.
std::vector<FindingList::Entry> entriesOf(const app::GateResult& result);

/// One entry for a whole result, with its worst finding.
FindingList::Entry summaryOf(const app::GateResult& result);

} // namespace framelens::ui
