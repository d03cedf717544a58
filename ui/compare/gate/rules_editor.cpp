#include "ui/compare/gate/rules_editor.h"

#include "framelens/core/files.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTextBlock>

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr const char* textKey = "rules/text";
constexpr const char* fileKey = "rules/file";
constexpr const char* isSavedKey = "rules/isSaved";

QFileDialog* rulesFileDialog(QWidget* parent, const QString& title, const QString& file) {
    auto* dialog =
        new QFileDialog(parent, title, file, QObject::tr("Rules (*.rules *.txt);;All files (*)"));
    dialog->setObjectName("rulesFile");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

RulesEditor::RulesEditor(const std::optional<app::Rule>& offered)
    : m_text(new QPlainTextEdit), m_fileName(caption()) {
    m_text->setAccessibleName(tr("Rules"));
    QFont font = theme::font(theme::TextSize::Body);
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    m_text->setFont(font);
    m_text->setTabChangesFocus(true);
    m_text->setPlaceholderText(tr("One rule a line, such as median_fps >= 55"));
    setFocusProxy(m_text);
    m_fileName->setObjectName("rulesFileName");

    QPushButton* open = button(tr("Open…"));
    open->setAccessibleName(tr("Open rules"));
    open->setShortcut(QKeySequence::Open);
    QPushButton* saveAs = button(tr("Save…"));
    saveAs->setAccessibleName(tr("Save rules"));
    saveAs->setShortcut(QKeySequence::Save);
    auto* title = new QHBoxLayout;
    title->addWidget(heading(tr("Rules")));
    title->addWidget(m_fileName, 1);
    title->addWidget(open);
    title->addWidget(saveAs);

    auto* card = new Card;
    card->body()->addLayout(title);
    card->body()->addWidget(m_text, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card);

    connect(open, &QPushButton::clicked, this, &RulesEditor::askToOpen);
    connect(saveAs, &QPushButton::clicked, this, &RulesEditor::askToSave);
    connect(&m_files, &JobQueue::failed, this, &RulesEditor::failed);
    restore(offered);
}

RulesEditor::~RulesEditor() {
    m_files.finish();
}

std::string RulesEditor::text() const {
    return m_text->toPlainText().toStdString();
}

std::filesystem::path RulesEditor::savedFile() const {
    return m_text->toPlainText() == m_savedText && !m_savedText.isEmpty() ? toPath(m_file) : "";
}

void RulesEditor::addRule(const app::Rule& rule) {
    const std::string line = app::ruleText(rule);
    const std::string before = text();
    const std::vector<app::Rule> rules = app::parseRules(before).rules;
    m_text->moveCursor(QTextCursor::End);
    if (std::ranges::find(rules, line, app::ruleText) == rules.end()) {
        const bool startsLine = before.empty() || before.ends_with('\n');
        m_text->insertPlainText(toQt((startsLine ? "" : "\n") + line + "\n"));
    }
}

void RulesEditor::markBadLines(const std::vector<Problem>& problems) {
    QTextCharFormat tint;
    tint.setBackground(theme::withAlpha(theme::colors().bad, 0.18));
    tint.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> marks;
    for (const Problem& problem : problems) {
        const int number = static_cast<int>(problem.line.value_or(1)) - 1;
        if (const QTextBlock block = m_text->document()->findBlockByNumber(number);
            block.isValid()) {
            marks.append({QTextCursor(block), tint});
        }
    }
    m_text->setExtraSelections(marks);
}

/// Rules that were saved are read again, since the file may have changed.
void RulesEditor::restore(const std::optional<app::Rule>& offered) {
    const QSettings settings;
    m_file = settings.value(fileKey).toString();
    m_text->setPlainText(settings.value(textKey).toString());
    m_text->moveCursor(QTextCursor::End);
    connect(m_text, &QPlainTextEdit::textChanged, this, &RulesEditor::announce);
    const auto finish = [this, offered] {
        if (offered && m_text->toPlainText().trimmed().isEmpty()) {
            addRule(*offered);
        }
        announce();
    };
    if (settings.value(isSavedKey).toBool()) {
        load(m_file, finish);
    } else {
        finish();
    }
}

void RulesEditor::askToOpen() {
    QFileDialog* dialog = rulesFileDialog(this, tr("Open rules"), m_file);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& file) { load(file, [this] { announce(); }); });
    dialog->open();
}

void RulesEditor::askToSave() {
    QFileDialog* dialog =
        rulesFileDialog(this, tr("Save rules"), m_file.isEmpty() ? "performance.rules" : m_file);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this, &RulesEditor::save);
    dialog->open();
}

void RulesEditor::load(const QString& file, const std::function<void()>& then) {
    m_files.submit([path = toPath(file)](const Task&) { return app::readRulesText(path); },
                   [this, file, then](const std::string& content) {
                       // As an edit, so that Undo brings back what was typed.
                       QTextCursor all(m_text->document());
                       all.select(QTextCursor::Document);
                       all.insertText(toQt(content));
                       m_file = file;
                       m_savedText = m_text->toPlainText();
                       then();
                   },
                   [this, then](const QString& message) {
                       then();
                       Q_EMIT failed(message);
                   });
}

void RulesEditor::save(const QString& file) {
    m_files.submit([path = toPath(file), content = text()](
                       const Task&) { replaceFile(path, Bytes(content.begin(), content.end())); },
                   [this, file, saved = m_text->toPlainText()] {
                       m_file = file;
                       m_savedText = saved;
                       announce();
                   });
}

void RulesEditor::announce() {
    const bool isSaved = !savedFile().empty();
    QSettings settings;
    settings.setValue(textKey, m_text->toPlainText());
    settings.setValue(fileKey, m_file);
    settings.setValue(isSavedKey, isSaved);
    m_fileName->setText(
        dotted({pathText(toPath(m_file).filename()), isSaved ? QString() : tr("not saved")}));
    Q_EMIT changed();
}

} // namespace framelens::ui
