#include "ui/library/label_editor.h"

#include "framelens/core/text.h"
#include "framelens/store/library.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>
#include <set>

namespace framelens::ui {
namespace {

std::vector<std::string> tagsIn(const QString& text) {
    std::vector<std::string> tags;
    for (const QString& tag : text.split(',')) {
        if (!tag.trimmed().isEmpty()) {
            tags.push_back(tag.trimmed().toStdString());
        }
    }
    return tags;
}

class LabelsDialog : public QDialog {
public:
    LabelsDialog(QWidget* parent, const std::vector<Labels>& labels)
        : QDialog(parent), m_form(new QFormLayout(this)) {
        setObjectName("labelsDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Edit labels"));
        setMinimumWidth(70 * theme::grid);
        m_form->setContentsMargins(24, 20, 24, 20);
        m_form->setSpacing(12);
        m_form->addRow(heading(tr("Labels of %1").arg(toQt(countText(labels.size(), "session")))));
        addLabel(tr("App"), &Labels::app, labels);
        addLabel(tr("Version"), &Labels::version, labels);
        addLabel(tr("Device"), &Labels::device, labels);
        addLabel(tr("Scenario"), &Labels::scenario, labels);
        m_added = addField(tr("Add tags"), tr("With commas between them"));
        m_removed = addField(tr("Remove tags"), {});

        QPushButton* cancel = button(tr("Cancel"));
        QPushButton* save = primaryButton(tr("Save"));
        cancel->setAutoDefault(false);
        save->setDefault(true);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(save, &QPushButton::clicked, this, &QDialog::accept);
        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        buttons->addWidget(cancel);
        buttons->addWidget(save);
        m_form->addRow(buttons);
    }

    Labels edited(Labels labels) const {
        for (const auto& [label, field] : m_fields) {
            if (field->isModified()) {
                labels.*label = field->text().trimmed().toStdString();
            }
        }
        std::set<std::string> tags(labels.tags.begin(), labels.tags.end());
        for (const std::string& tag : tagsIn(m_added->text())) {
            tags.insert(tag);
        }
        for (const std::string& tag : tagsIn(m_removed->text())) {
            tags.erase(tag);
        }
        labels.tags.assign(tags.begin(), tags.end());
        return labels;
    }

private:
    QLineEdit* addField(const QString& name, const QString& placeholder) {
        auto* field = new QLineEdit;
        field->setAccessibleName(name);
        field->setPlaceholderText(placeholder);
        m_form->addRow(new Label(name, theme::TextSize::Body, Tone::Dim), field);
        return field;
    }

    void addLabel(const QString& name, std::string Labels::* label,
                  const std::vector<Labels>& all) {
        const std::string& first = all.front().*label;
        const bool isShared = std::ranges::count(all, first, label) == std::ssize(all);
        QLineEdit* field = addField(name, isShared ? QString() : tr("Several, kept as they are"));
        field->setText(isShared ? toQt(first) : QString());
        field->setCursorPosition(0);
        if (!isShared) {
            // Emptied again, it does what its placeholder says.
            connect(field, &QLineEdit::textEdited, field,
                    [field](const QString& text) { field->setModified(!text.isEmpty()); });
        }
        m_fields.emplace_back(label, field);
    }

    QFormLayout* m_form;
    std::vector<std::pair<std::string Labels::*, QLineEdit*>> m_fields;
    QLineEdit* m_added = nullptr;
    QLineEdit* m_removed = nullptr;
};

} // namespace

class LabelEditor::Step : public QUndoCommand {
public:
    Step(LabelEditor& editor, std::vector<Change> changes)
        : QUndoCommand(LabelEditor::tr("Edit labels")),
          m_editor(editor),
          m_changes(std::move(changes)) {}

    void redo() override {
        m_editor.save(m_changes);
        for (Change& change : m_changes) {
            std::swap(change.before, change.after);
        }
    }
    void undo() override { redo(); }

private:
    LabelEditor& m_editor;
    std::vector<Change> m_changes; ///< What the next redo or undo does.
};

LabelEditor::LabelEditor(Workbench& workbench, QWidget* parent)
    : QObject(parent), m_workbench(workbench), m_parent(parent) {}

LabelEditor::~LabelEditor() {
    m_saving.finish();
}

void LabelEditor::ask(std::vector<SessionId> ids) {
    std::ranges::sort(ids);
    std::vector<SessionId> found;
    std::vector<Labels> labels;
    for (const SessionSummary& session : m_workbench.library().sessions()) {
        if (std::ranges::binary_search(ids, session.id)) {
            found.push_back(session.id);
            labels.push_back(session.labels);
        }
    }
    if (found.empty()) {
        return;
    }
    auto* dialog = new LabelsDialog(m_parent, labels);
    connect(dialog, &QDialog::accepted, this, [this, dialog, found, labels] {
        std::vector<Change> changes;
        for (std::size_t i = 0; i < found.size(); ++i) {
            if (Labels after = dialog->edited(labels[i]); after != labels[i]) {
                changes.push_back({found[i], labels[i], std::move(after)});
            }
        }
        if (!changes.empty()) {
            m_workbench.session().undoStack().push(new Step(*this, std::move(changes)));
        }
    });
    dialog->open();
}

void LabelEditor::save(const std::vector<Change>& changes) {
    m_saving.submit(
        [library = m_workbench.store(), changes](const Task&) {
            for (const Change& change : changes) {
                // No figure depends on a label, so there is nothing to summarise.
                library->edit(change.id, {.labels = change.before}, {.labels = change.after}, {});
            }
        },
        [this, count = changes.size()] {
            m_workbench.status().notify(
                tr("Changed the labels of %1.").arg(toQt(countText(count, "session"))));
            m_workbench.library().refresh();
        },
        [this](const QString& message) {
            m_workbench.status().reportProblem(tr("Not every label was saved. %1").arg(message));
            m_workbench.library().refresh();
        });
}

} // namespace framelens::ui
