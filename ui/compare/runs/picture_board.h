#pragma once

#include "ui/compare/runs/run_pictures.h"
#include "ui/state/job_queue.h"

#include <QTimer>

namespace framelens::ui {

class Viewport;

/// A picture of each run, under its name. They all change at once, so those on show are always of
/// one moment; a moment that is overtaken before its turn is dropped.
class PictureBoard : public QWidget {
public:
    /// The picture of each run; none where it has nothing to show.
    using Numbers = std::vector<std::optional<int>>;
    /// The words beside a run's name.
    using Describe = std::function<QString(std::size_t run, const Shot&)>;

    PictureBoard(std::shared_ptr<store::Library> library, SharedRuns loaded, const Viewport& view,
                 Describe describe);

    void request(Numbers numbers);

    /// The width that the pictures fill at that height, if `most` allows.
    int widthFor(int height, int most) const;

    const std::optional<Shot>& shot(std::size_t run) const { return m_shots.at(run); }
    QString captionOf(std::size_t run) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Sources;

    void load();
    int turnsOf(std::size_t run) const;
    QSizeF shapeOf(std::size_t run) const;
    /// Each run's place, with its caption, in the grid that makes the pictures largest.
    std::vector<QRectF> cellsIn(QSizeF room) const;
    void paintCell(QPainter& painter, std::size_t run, const QRectF& cell) const;

    std::shared_ptr<store::Library> m_library;
    SharedRuns m_loaded;
    const Viewport& m_view;
    Describe m_describe;
    Numbers m_numbers;
    int m_side = 0; ///< The longest side, in pixels, that pictures were last asked for at.
    std::vector<std::optional<Shot>> m_shots;
    std::vector<QSizeF> m_shapes; ///< Before any turn by the user.
    std::shared_ptr<Sources> m_sources;
    QTimer m_idle; ///< Runs out when the decoders are no longer worth their memory.
    JobQueue m_jobs{JobQueue::Policy::SkipWaiting};
};

} // namespace framelens::ui
