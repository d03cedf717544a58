#pragma once

#include "framelens/app/rules.h"
#include "ui/state/job_queue.h"

#include <QWidget>

class QPlainTextEdit;

namespace framelens::ui {

class Label;

/// The text of the rules, and the file that it belongs to. What is typed outlives the editor.
class RulesEditor : public QWidget {
    Q_OBJECT

public:
    /// `offered` is the first rule, unless some are remembered.
    explicit RulesEditor(const std::optional<app::Rule>& offered);
    ~RulesEditor() override;

    std::string text() const;
    /// Empty unless the text is what that file holds.
    std::filesystem::path savedFile() const;

    void addRule(const app::Rule& rule);
    void markBadLines(const std::vector<Problem>& problems);

Q_SIGNALS:
    /// The text or the file.
    void changed();
    void failed(const QString& message);

private:
    void restore(const std::optional<app::Rule>& offered);
    void askToOpen();
    void askToSave();
    void load(const QString& file, const std::function<void()>& then);
    void save(const QString& file);
    void announce();

    QPlainTextEdit* m_text;
    Label* m_fileName;
    QString m_file;
    QString m_savedText;
    JobQueue m_files{JobQueue::Policy::Append};
};

} // namespace framelens::ui
