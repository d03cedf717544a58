#include "ui/compare/runs/runs_page.h"

#include "ui/charts/timeline_row.h"
#include "ui/session/timeline/navigation.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace framelens::ui {
namespace {

constexpr double zoomStep = 0.7;

/// Which run stands for each side.
QString runNames(const LoadedRuns& loaded) {
    QStringList names;
    for (const LoadedRun& run : loaded.runs) {
        const std::string& session = run.session().annotations.labels.name;
        names << toQt(run.scene ? session + ", " + run.scene->name : session);
    }
    return dotted(names);
}

} // namespace

RunsPage::RunsPage(SharedRuns loaded, RunsChoices& choices, const QString& title)
    : m_loaded(std::move(loaded)),
      m_choices(choices),
      m_body(new QVBoxLayout(this)),
      m_titleRow(new QHBoxLayout) {
    m_body->setSizeConstraint(QLayout::SetNoConstraint);
    m_body->setContentsMargins({});
    m_body->setSpacing(theme::grid / 2);
    m_titleRow->setSpacing(theme::grid / 2);
    m_titleRow->addWidget(heading(title));
    m_titleRow->addSpacing(theme::grid);
    Label* names = caption(runNames(*m_loaded));
    names->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_titleRow->addWidget(names, 1);
    m_body->addLayout(m_titleRow);
    if (!m_loaded->leftOut.isEmpty()) {
        warn(tr("Nothing of this kind to show for %1.").arg(m_loaded->leftOut.join(", ")));
    }

    using enum Command;
    Viewport& view = choices.view;
    bind(ZoomIn, [&view] { view.zoom(zoomStep, view.cursor()); });
    bind(ZoomOut, [&view] { view.zoom(1 / zoomStep, view.cursor()); });
    bind(PanLeft, [&view] { panStep(view, Direction::Back); });
    bind(PanRight, [&view] { panStep(view, Direction::Forward); });
    bind(Fit, [&view] { view.setVisible(view.span()); });
    bind(BackOneSecond, [&view] { goTo(view, view.cursor() - std::chrono::seconds(1)); });
    bind(ForwardOneSecond, [&view] { goTo(view, view.cursor() + std::chrono::seconds(1)); });
}

void RunsPage::needHeight(int height) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(std::max(leastHeight, height));
}

void RunsPage::warn(const QString& text) {
    auto* line = new Label(text, theme::TextSize::Small, Tone::Warning);
    line->setObjectName("runsWarning");
    m_body->addWidget(line);
}

TimelineRow* RunsPage::adopted(TimelineRow* row) {
    row->setOnCard();
    row->setDragPans();
    return row;
}

} // namespace framelens::ui
