#include "ui/session/drops/drop_panel.h"

#include "framelens/core/text.h"
#include "framelens/report/drop_text.h"
#include "ui/session/drops/drop_editor.h"
#include "ui/session/drops/drop_list.h"
#include "ui/session/timeline/entry_field.h"
#include "ui/session/timeline/time_text.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace framelens::ui {
namespace {

constexpr int spacing = theme::grid / 2;

Label* oneLine(const char* objectName) {
    Label* label = caption();
    label->setObjectName(objectName);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QPushButton* smallButton(const QString& text, const QString& tip) {
    QPushButton* made = button(text);
    made->setAccessibleName(text);
    made->setToolTip(plainTip(tip));
    made->setFont(theme::font(theme::TextSize::Small));
    made->setProperty("tight", true);
    return made;
}

QString keptReviewsText(const std::vector<DropReview>& reviews) {
    QStringList lines;
    for (const DropReview& review : reviews) {
        lines << dotted({rangeText(review.range), toQt(report::verdictText(review.verdict)),
                         toQt(review.note)});
    }
    return lines.isEmpty() ? QString()
                           : QObject::tr("\n\nReviewed under other settings, and kept:\n%1")
                                 .arg(lines.join('\n'));
}

} // namespace

DropPanel::DropPanel(Workbench& workbench, DropEditor& editor)
    : m_state(workbench.session()),
      m_editor(editor),
      m_progress(oneLine("dropProgress")),
      m_summary(oneLine("dropSummary")),
      m_list(new DropList(workbench, editor)),
      m_causes(oneLine("dropCauses")),
      m_note(new EntryField) {
    setObjectName("dropPanel");
    m_progress->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_reviewBox = makeReviewBox();

    auto* title = new QHBoxLayout;
    title->addWidget(heading(tr("Worst drops")));
    title->addWidget(m_progress, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(title);
    column->addWidget(m_summary);
    column->addWidget(m_list, 1);
    column->addWidget(m_reviewBox);

    connect(&editor, &DropEditor::changed, this, &DropPanel::showDrops);
    connect(&editor, &DropEditor::noteRequested, this, [this] { m_note->begin(m_note->text()); });
    connect(m_note, &EntryField::committed, this, [this](const QString& note) {
        if (m_note->isModified()) {
            m_editor.setNote(note);
        }
    });
    connect(m_note, &EntryField::ended, this, &DropPanel::showCurrent);
    connect(&m_state, &SessionState::aboutToLeave, m_note, &EntryField::commit);
    showDrops();
}

QWidget* DropPanel::makeReviewBox() {
    auto* buttons = new QHBoxLayout;
    for (const DropVerdict verdict :
         {DropVerdict::Bug, DropVerdict::Expected, DropVerdict::Unsure}) {
        QPushButton* choice = smallButton(
            toQt(report::verdictText(verdict)),
            tr("Give this drop that verdict, or take it away (%1)").arg(m_verdicts.size() + 1));
        choice->setCheckable(true);
        connect(choice, &QPushButton::clicked, this,
                [this, verdict] { m_editor.toggleVerdict(verdict); });
        buttons->addWidget(m_verdicts[verdict] = choice);
    }
    QPushButton* copy = smallButton(
        tr("Copy"), tr("Copy the charts, picture and text for a bug report (Ctrl+Shift+C)"));
    connect(copy, &QPushButton::clicked, this, &DropPanel::copyRequested);
    buttons->addWidget(copy);

    m_note->setObjectName("dropNote");
    m_note->setAccessibleName(tr("Note on this drop"));
    m_note->setFixedHeight(26);

    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    column->addWidget(m_causes);
    column->addLayout(buttons);
    column->addWidget(m_note);
    return box;
}

int DropPanel::heightFor(int rows) const {
    return layout()->minimumSize().height() +
           std::min(rows, m_editor.count()) * DropList::rowHeight;
}

void DropPanel::showDrops() {
    const metrics::Episodes& episodes = m_editor.episodes();
    const std::size_t reviewed = app::reviewedCount(episodes, m_state.annotations());
    const QString total = toQt(numberText(m_editor.count()));
    m_progress->setText(episodes.ranked.empty() ? QString()
                        : reviewed == 0 && !m_editor.current()
                            ? tr("%1 · N for next").arg(total)
                            : tr("%1 of %2 reviewed").arg(reviewed).arg(total));

    const QString yardstick = toQt(report::yardstickText(episodes));
    m_summary->setText(
        yardstick.isEmpty() ? QString()
        : episodes.ranked.empty()
            ? tr("None against %1").arg(yardstick)
            : tr("%1 lost against %2").arg(toQt(report::spanText(episodes.timeLost)), yardstick));
    setToolTip(plainTip(
        tr("A drop is one long frame, or a stretch under 80% of the usual rate or 95% of your "
           "target. Time lost is how much longer its slow frames took than they should have. "
           "The usual frame is that of a typical quarter of a second, so it need not match the "
           "median FPS, which counts whole seconds. Idle, lost and excluded time is not "
           "searched.") +
        keptReviewsText(app::reviewsWithoutDrop(episodes, m_state.annotations()))));
    showCurrent();
    Q_EMIT heightsChanged();
}

void DropPanel::showCurrent() {
    const std::optional<app::Drop> drop = m_editor.currentDrop();
    m_reviewBox->setVisible(drop.has_value());
    if (!drop) {
        return;
    }
    for (const auto& [verdict, choice] : m_verdicts) {
        choice->setChecked(verdict == drop->verdict);
    }
    m_note->setPlaceholderText(
        tr("Note on %1 (Enter)").arg(toQt(report::dropTimeText(drop->episode))));
    m_causes->setText(tr("Android: %1").arg(toQt(report::causesText(drop->episode.causes))));
    m_causes->setVisible(!drop->episode.causes.empty());
    if (!m_note->hasFocus()) {
        m_note->setText(toQt(drop->note));
        m_note->setCursorPosition(0);
    }
}

} // namespace framelens::ui
