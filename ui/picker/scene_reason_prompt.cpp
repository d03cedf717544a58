#include "ui/picker/scene_reason_prompt.h"

#include "ui/picker/small_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace framelens::ui {

ReasonPrompt::ReasonPrompt()
    : m_ready{tr("warm start"), tr("dialog"), tr("advert"), tr("clip ends early")},
      m_last(m_ready.front()),
      m_field(new QLineEdit) {
    m_field->setObjectName("exclusionReason");
    m_field->setAccessibleName(tr("Reason for excluding"));
    m_field->installEventFilter(this);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(theme::grid / 2);
    grid->addWidget(caption(tr("Exclude why? Type or ↑ ↓, then Enter")), 0, 0, 1, 2);
    grid->addWidget(m_field, 1, 0, 1, 2);
    for (int i = 0; i < m_ready.size(); ++i) {
        QPushButton* ready = button(m_ready[i]);
        ready->setAccessibleName(m_ready[i]);
        ready->setFont(theme::font(theme::TextSize::Small));
        connect(ready, &QPushButton::clicked, this, [this, i] { answer(m_ready[i]); });
        grid->addWidget(ready, 2 + i / 2, i % 2);
    }
    hide();
}

void ReasonPrompt::ask() {
    show();
    offer(m_last);
    m_field->setFocus();
}

void ReasonPrompt::dismiss() {
    giveKeysBack(*m_field);
    hide();
}

bool ReasonPrompt::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isArrow = key == Qt::Key_Up || key == Qt::Key_Down;
    if (!isEnter && !isArrow && key != Qt::Key_Escape) {
        return false;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept(); // These are also the pane's keys.
    } else if (isEnter) {
        answer(m_field->text().simplified());
    } else if (isArrow) {
        const qsizetype step = key == Qt::Key_Down ? 1 : m_ready.size() - 1;
        offer(m_ready[(m_ready.indexOf(m_field->text()) + step) % m_ready.size()]);
    } else {
        dismiss();
    }
    return true;
}

void ReasonPrompt::offer(const QString& reason) {
    m_field->setText(reason);
    m_field->selectAll();
}

void ReasonPrompt::answer(const QString& reason) {
    m_last = reason;
    dismiss();
    Q_EMIT answered(reason);
}

} // namespace framelens::ui
