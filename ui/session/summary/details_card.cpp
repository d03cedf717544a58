#include "ui/session/summary/details_card.h"

#include "ui/session/summary/note_field.h"
#include "ui/state/session_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QFormLayout>
#include <QLineEdit>

namespace framelens::ui {
namespace {

QString readTags(const Labels& labels) {
    return commaList(labels.tags);
}

void writeTags(Labels& labels, const QString& text) {
    labels.tags.clear();
    for (const QString& tag : text.split(',')) {
        labels.tags.push_back(tag.trimmed().toStdString());
    }
}

} // namespace

DetailsCard::DetailsCard(SessionState& state) : m_state(state), m_form(new QFormLayout) {
    addTitle(tr("Details"))->addWidget(caption(tr("saved as you edit")));
    m_form->setContentsMargins(0, theme::grid / 2, 0, theme::grid / 2);
    m_form->setHorizontalSpacing(2 * theme::grid);
    m_form->setVerticalSpacing(6);
    body()->addLayout(m_form);
    body()->addStretch();

    addText(tr("App"), tr("What was measured"), &Labels::app);
    addText(tr("Version"), tr("Its version or build"), &Labels::version);
    addText(tr("Device"), tr("What it ran on"), &Labels::device);
    addText(tr("Scenario"), tr("What it was doing"), &Labels::scenario);
    addField(tr("Tags"), tr("Separated by commas"), readTags, writeTags);
    addField(
        tr("Name"), tr("What tells this run from the others"),
        [](const Labels& labels) { return toQt(labels.name); },
        [](Labels& labels, const QString& text) {
            labels.name = text.isEmpty() ? labels.name : text.toStdString();
        });
    m_form->addRow(new Label(tr("Note"), theme::TextSize::Body, Tone::Dim), new NoteField(state));

    connect(&state, &SessionState::sessionChanged, this, [this] { showLabels(false); });
    connect(&state, &SessionState::annotationsChanged, this, [this] { showLabels(true); });
}

void DetailsCard::focusFirstField() {
    m_fields.front().editor->setFocus(Qt::ShortcutFocusReason);
}

void DetailsCard::addText(const QString& name, const QString& example,
                          std::string Labels::* label) {
    addField(
        name, example, [label](const Labels& labels) { return toQt(labels.*label); },
        [label](Labels& labels, const QString& text) { labels.*label = text.toStdString(); });
}

void DetailsCard::addField(const QString& name, const QString& example,
                           std::function<QString(const Labels&)> read,
                           std::function<void(Labels&, const QString&)> write) {
    auto* editor = new QLineEdit;
    editor->setObjectName("details" + name);
    editor->setAccessibleName(name);
    editor->setPlaceholderText(example);
    m_form->addRow(new Label(name, theme::TextSize::Body, Tone::Dim), editor);
    m_fields.push_back({editor, std::move(read)});

    const auto save = [this, editor, name, write = std::move(write)] {
        if (editor->isModified()) {
            editor->setModified(false);
            m_state.edit(tr("Change %1").arg(name.toLower()), [&](Annotations& annotations) {
                write(annotations.labels, editor->text().trimmed());
            });
            showLabels(true);
        }
    };
    connect(editor, &QLineEdit::editingFinished, this, save);
    connect(&m_state, &SessionState::aboutToLeave, this, save);
}

void DetailsCard::showLabels(bool keepTyping) {
    for (const Field& field : m_fields) {
        const QString text = field.read(m_state.annotations().labels);
        if (!keepTyping || (!field.editor->isModified() && field.editor->text() != text)) {
            field.editor->setText(text);
            field.editor->setCursorPosition(0);
        }
    }
}

} // namespace framelens::ui
