#pragma once

#include "framelens/app/gate.h"
#include "ui/state/job_queue.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace framelens::ui {

class FindingList;
class Label;
class Workbench;

/// What `check` would say of the rules, and the command that says it.
class VerdictView : public QWidget {
    Q_OBJECT

public:
    /// `comparisons` must not be empty.
    VerdictView(Workbench& workbench, std::vector<app::Comparison> comparisons);
    ~VerdictView() override;

    /// `file` holds exactly these rules, or is empty.
    void judge(app::ParsedRules rules, std::filesystem::path file);

Q_SIGNALS:
    void failed(const QString& message);
    void closeRequested();

private:
    struct Judgement {
        app::GateResult result;
        std::vector<app::GateResult> past;
        std::string command;
    };

    QLayout* makeTabs();
    QLayout* makeActions();
    void refresh();
    void present(const std::optional<Judgement>& judgement);
    void showHeadline(const std::optional<Judgement>& judgement);
    void askToSaveResult();

    std::shared_ptr<store::Library> m_library;
    std::shared_ptr<const std::vector<SessionSummary>> m_sessions;
    std::vector<app::Comparison> m_comparisons;
    app::ParsedRules m_rules;
    std::filesystem::path m_file;
    std::optional<app::GateResult> m_result; ///< Only of rules without a bad line.

    Label* m_title;
    Label* m_detail;
    QComboBox* m_candidate;
    QPushButton* m_pastTab;
    FindingList* m_findings;
    QLineEdit* m_command;
    QPushButton* m_copy;
    QPushButton* m_save;
    JobQueue m_judging{JobQueue::Policy::Supersede};
    JobQueue m_saving{JobQueue::Policy::Append};
};

} // namespace framelens::ui
