#pragma once

#include "ui/compare/runs/capture_tracks.h"
#include "ui/compare/runs/runs_page.h"
#include "ui/session/timeline/navigation.h"

class QPushButton;

namespace framelens::ui {

class Label;
class PictureBoard;
class SideCurves;

/// Frame captures on one ruler, with their values and pictures at the cursor, and their
/// distributions below or, where there is no room, in their place.
class CapturesPage : public RunsPage {
public:
    CapturesPage(const std::shared_ptr<store::Library>& library, const SharedRuns& loaded,
                 RunsChoices& choices);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void bindKeys();
    void addControls();
    QWidget* makeOverTime(const std::shared_ptr<store::Library>& library, const SharedRuns& loaded);
    QWidget* makeDistributions();
    void makeTracks();
    void align();
    void arrange();
    void step(Direction direction);
    void showCursor();

    std::vector<AlignedRun> m_aligned;
    QPushButton* m_stack = nullptr;
    QPushButton* m_distribution = nullptr;
    QWidget* m_overTime = nullptr;
    QWidget* m_timeline = nullptr;
    QWidget* m_distributions = nullptr;
    std::vector<Label*> m_values;
    std::vector<SideCurves*> m_curves;
    PictureBoard* m_board = nullptr; ///< Null if no run has pictures.
};

} // namespace framelens::ui
