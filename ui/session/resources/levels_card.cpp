#include "ui/session/resources/levels_card.h"

#include "framelens/report/resources.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QGridLayout>

namespace framelens::ui {
namespace {

enum Column { Name, Unit, AtCursor, First, Last };

/// Enough for most levels, so that the columns keep still while the cursor moves.
constexpr int levelWidth = 38;

/// All three share a unit, which the cursor chooses only where there is nothing else.
QStringList textsOf(const LevelsCard::Levels& levels) {
    const double greatest =
        std::max(levels.first, levels.last).value_or(levels.atCursor.value_or(0));
    const report::ShownUnit unit = report::shownUnit(levels.unit, greatest);
    QStringList texts{QString(levels.name).replace("temperature", "temp."), toQt(unit.name)};
    for (const std::optional<double> level : {levels.atCursor, levels.first, levels.last}) {
        texts << (level ? toQt(report::amountText(*level / unit.size, "")) : QString("–"));
    }
    return texts;
}

} // namespace

LevelsCard::LevelsCard() : m_grid(new QGridLayout), m_note(caption()) {
    setObjectName("levels");
    m_grid->setSpacing(theme::grid / 2);
    m_grid->setColumnStretch(Name, 1);
    body()->addLayout(m_grid);
    body()->addWidget(m_note);
    m_lines.push_back(addLine());
    const QStringList headings{tr("Levels"), {}, tr("Cursor"), tr("First"), tr("Last")};
    for (int column = Name; column <= Last; ++column) {
        Label* label = m_lines.front().at(column);
        label->setText(headings[column]);
        label->setTone(column == Name ? Tone::Normal : Tone::Dim);
    }
    m_lines.front()[Name]->setFont(theme::font(theme::TextSize::Body, QFont::DemiBold));
}

LevelsCard::Line LevelsCard::addLine() {
    Line line{};
    for (int column = Name; column <= Last; ++column) {
        Label* label = line.at(column) = caption();
        if (column == Name) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        } else if (column != Unit) {
            label->setTone(Tone::Normal);
            label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            label->setMinimumWidth(levelWidth);
        }
        m_grid->addWidget(label, static_cast<int>(m_lines.size()), column);
    }
    return line;
}

void LevelsCard::setLevels(const std::vector<Levels>& all, const QString& note) {
    while (m_lines.size() <= all.size()) {
        m_lines.push_back(addLine());
    }
    const int lastShown = note.isEmpty() ? AtCursor : Last;
    for (std::size_t row = 0; row < m_lines.size(); ++row) {
        const bool isUsed = row <= all.size();
        const QStringList texts = row > 0 && isUsed ? textsOf(all[row - 1]) : QStringList();
        for (int column = Name; column <= Last; ++column) {
            Label* label = m_lines[row].at(column);
            label->setVisible(isUsed && column <= lastShown);
            if (!texts.isEmpty()) {
                label->setText(texts[column]);
            }
        }
    }
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
}

} // namespace framelens::ui
