#pragma once

#include "ui/state/pane.h"

class QBoxLayout;
class QGridLayout;

namespace framelens::ui {

class DetailsCard;
class FindingsPanel;
class Workbench;

/// A session on one page: headline figures, findings, warnings, every metric, labels and facts.
class SummaryPane : public Pane {
    Q_OBJECT

public:
    explicit SummaryPane(Workbench& workbench);

    QString subtitle() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeMetricsHeading();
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
    FindingsPanel* m_findings;
    QWidget* m_metricsHeading;
    bool m_stale = true;
};

} // namespace framelens::ui
