#pragma once

#include "framelens/app/sides.h"
#include "ui/state/pane.h"

#include <memory>
#include <optional>
#include <vector>

namespace framelens::ui {

class Workbench;

/// The run that stands for one side of a comparison.
struct ShownRun {
    QString name;         ///< The side's.
    std::size_t side = 0; ///< Gives its colour.
    app::Member member;
    std::optional<Scene> scene;        ///< Given, the recordings are shown, aligned at its start.
    std::optional<std::string> marker; ///< Given, the captures are first aligned at this marker.
};

/// Runs beside each other: charts on common axes for captures, filmstrips and videos in lockstep
/// for recordings. It sits inside the Compare pane, which passes commands on to it.
class RunsView : public Pane {
    Q_OBJECT

public:
    explicit RunsView(Workbench& workbench);
    ~RunsView() override;

    /// Loads in the background. The same runs again keep their cursor, zoom and alignment.
    void setRuns(std::vector<ShownRun> runs);

    QString subtitle() const override { return {}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Parts;

    void load();
    void showNote(const QString& text);

    std::unique_ptr<Parts> m_parts;
};

} // namespace framelens::ui
