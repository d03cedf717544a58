#pragma once

#include "ui/state/pane.h"

class QBoxLayout;
class QGridLayout;

namespace framelens::ui {

class DetailsCard;
class Workbench;

/// A session on one page: warnings, headline figures, labels, facts and every metric.
class SummaryPane : public Pane {
    Q_OBJECT

public:
    explicit SummaryPane(Workbench& workbench);

    QString subtitle() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void rebuild();
    void addNotes();
    void addHeadlines();
    void addScenes();
    void addMetrics();

    Workbench& m_workbench;
    QBoxLayout* m_notes;
    QGridLayout* m_headlines;
    QBoxLayout* m_metrics;
    QBoxLayout* m_facts;
    DetailsCard* m_details;
    bool m_stale = true;
};

} // namespace framelens::ui
