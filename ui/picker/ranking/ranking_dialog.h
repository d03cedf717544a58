#pragma once

#include "framelens/app/score.h"
#include "ui/state/job_queue.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QProgressBar;

namespace framelens::ui {

class Label;
class RankingTable;
class Workbench;

/// The library's apps and versions by their score, and the choice of the population that every
/// score in the library is among. Enter or a double click on a row opens its first session.
class RankingDialog : public QDialog {
    Q_OBJECT

public:
    RankingDialog(Workbench& workbench, QWidget* parent);

Q_SIGNALS:
    /// The library's chosen population may be another.
    void populationChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Change = std::function<void(store::Library&, const Task&)>;
    struct Choices {
        std::string chosen;
        std::vector<app::Population> pinned;
    };

    QLayout* makeChoiceRow();
    void choose(const QString& name);
    void pin();
    void apply(Change change);
    void showChoices(const Choices& choices);
    void showControls();
    void showRanking(app::Ranking ranking);
    void showProblem(const QString& message);
    void openRow(int row);

    Workbench& m_workbench;
    QComboBox* m_populations;
    QLineEdit* m_query;
    QLineEdit* m_pinName;
    QPushButton* m_pin;
    QPushButton* m_unpin;
    Label* m_problem;
    Label* m_summary;
    QProgressBar* m_progress;
    RankingTable* m_table;
    Label* m_note;
    app::Ranking m_ranking;
    JobQueue m_changing{JobQueue::Policy::Append};
    JobQueue m_reading{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
