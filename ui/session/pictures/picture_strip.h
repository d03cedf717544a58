#pragma once

#include "ui/charts/timeline_row.h"
#include "ui/state/picture_loader.h"

namespace framelens::ui {

class SessionState;

/// A row of thumbnails. Each slot is a fixed stretch of session time, so a pan slides the same
/// pictures along. One taken far from its slot is faded. Screenshots of a still screen fold into
/// one, followed by a bar that says how long it stayed. Hidden without pictures.
class PictureStrip : public TimelineRow {
    Q_OBJECT

public:
    explicit PictureStrip(Workbench& workbench);

    void toggleFolding();

    /// For each slot as last painted, the picture in it; none where it is folded away.
    const std::vector<std::optional<int>>& slotPictures() const { return m_slots; }

protected:
    void paintContent(QPixmap& canvas) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showSession();
    void takePicture(int number);
    void requestFolding();
    /// The first and last screenshot of the still that holds this one, if it is folded.
    std::optional<std::pair<int, int>> stillOf(int number) const;

    Workbench& m_workbench;
    SessionState& m_state;
    PictureLoader m_loader;
    QSize m_shape;
    bool m_knowsShape = false;
    bool m_folds = true;
    bool m_askedForFolding = false;
    std::optional<Folding> m_folding;
    std::vector<std::optional<int>> m_slots;
    JobQueue m_foldingJobs{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
