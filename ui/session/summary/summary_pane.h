#pragma once

#include "ui/state/pane.h"

class QBoxLayout;
class QGridLayout;

namespace framelens::ui {

class DetailsCard;
class FindingsPanel;
class LoadHeadlines;
class RelinkBanner;
class Workbench;

/// A session on one page: headline figures, findings, warnings, every metric, labels and facts.
class SummaryPane : public Pane {
    Q_OBJECT

public:
    explicit SummaryPane(Workbench& workbench);

    QString subtitle() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeMetricsHeading();
    void invalidate();
    void rebuild();
    void showHeadlines();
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
    LoadHeadlines* m_load;
    RelinkBanner* m_relink;
    bool m_stale = true;
};

} // namespace framelens::ui
