#pragma once

#include "ui/charts/timeline_row.h"

namespace framelens::ui {

class SessionState;

/// The display's refresh rate, as a band for each stretch; a faster one is stronger. Hidden while
/// the rate never changes.
class RefreshLane : public TimelineRow {
    Q_OBJECT

public:
    struct Band {
        TimeRange range;
        double hz = 0;
    };

    explicit RefreshLane(SessionState& state);

    /// Those in view.
    std::vector<Band> bands() const;

protected:
    void paintContent(QPixmap& canvas) override;

private:
    void showReview();

    SessionState& m_state;
};

} // namespace framelens::ui
