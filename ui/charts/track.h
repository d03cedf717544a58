#pragma once

#include "ui/charts/timeline_row.h"
#include "ui/charts/track_content.h"

#include <functional>

namespace framelens::ui {

/// A row that charts values over time. It knows nothing of what they mean.
class Track : public TimelineRow {
public:
    struct Source {
        std::function<TrackContent(const TimeScale&)> content;
        /// The value at a moment in a few words, shown beside the cursor while the pointer is on
        /// the timeline.
        std::function<QString(Nanos)> readout;
    };

    Track(Viewport& view, const QString& title, Source source);

    /// How often the content has been plotted, for tests of what must not cause that.
    int plotCount() const { return m_plotCount; }

protected:
    int contentTop() const override { return m_top; }
    void paintContent(QPixmap& canvas) override;
    void paintOverlay(QPainter& painter) override;

private:
    Source m_source;
    Plot m_plot;
    int m_top = 0; ///< Of the values, under the legend.
    int m_plotCount = 0;
};

} // namespace framelens::ui
