#pragma once

#include "ui/compare/runs/lockstep.h"
#include "ui/compare/runs/runs_page.h"
#include "ui/state/job_queue.h"

class QBoxLayout;

namespace framelens::ui {

class Filmstrip;
class PictureBoard;

/// Filmstrips aligned at the tap, and the videos at the cursor.
class RecordingsPage : public RunsPage {
public:
    RecordingsPage(std::shared_ptr<store::Library> library, const SharedRuns& loaded,
                   RunsChoices& choices);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void bindKeys();
    void addButtons();
    QWidget* makeStrips();
    void warnOfMissingVideos();
    QString describe(std::size_t run, FrameNumber frame) const;
    int capacity() const;
    void arrange();
    void fitSpan();
    void loadStrips();
    void showCursor();

    std::shared_ptr<store::Library> m_library;
    Lockstep m_lockstep;
    std::vector<Filmstrip*> m_strips;
    QWidget* m_timeline = nullptr;
    PictureBoard* m_board = nullptr;
    QBoxLayout* m_parts = nullptr;
    JobQueue m_jobs{JobQueue::Policy::Append}; ///< For the strips, so that one decodes at a time.
};

} // namespace framelens::ui
