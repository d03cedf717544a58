#include "ui/session/summary/load_headlines.h"

#include "framelens/app/ensure_load.h"
#include "framelens/app/score.h"
#include "framelens/core/text.h"
#include "ui/picker/load/load_text.h"
#include "ui/picker/picker_text.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {
namespace {

Figure blankFigure(std::string_view key) {
    const metrics::Quantity& quantity = loadQuantity(key);
    return {.title = toQt(quantity.label), .value = "–", .explanation = toQt(quantity.explanation)};
}

Figure scoreFigure(const SceneLoad& load, const app::Population& population) {
    const app::Score score = app::scoreOf(load.metrics, population);
    const bool isPartial = !score.performance && score.partial;
    Figure figure =
        blankFigure(isPartial ? metrics::partialScoreKey : metrics::performanceScoreKey);
    if (const std::optional<double> value = isPartial ? score.partial : score.performance) {
        figure.value = toQt(numberText(*value, 1));
        figure.unit = QObject::tr("of 100");
    }
    figure.note = QObject::tr("among %1").arg(toQt(app::populationText(population)));
    figure.explanation = (figure.explanation + "\n\n" + toQt(score.whyNone)).trimmed();
    return figure;
}

} // namespace

LoadHeadlines::LoadHeadlines(Workbench& workbench, QObject* parent)
    : QObject(parent), m_workbench(workbench) {
    connect(&workbench.session(), &SessionState::allSaved, this, &LoadHeadlines::fetchIfDue);
    connect(&workbench.analyser(), &VideoAnalyser::advanced, this, &LoadHeadlines::fetchIfDue);
}

void LoadHeadlines::fetch(bool isWanted) {
    m_jobs.cancelAll();
    m_figures.clear();
    m_isDue = isWanted;
    fetchIfDue();
}

void LoadHeadlines::fetchIfDue() {
    const Session& now = m_workbench.session().session();
    // The library keeps only the loads of scenes that it has, and an analysis may renumber frames.
    if (!m_isDue || !now.video || m_workbench.session().isSaving() ||
        (!now.video->index.verified && m_workbench.analyser().hasInHand(now.id))) {
        return;
    }
    m_isDue = false;
    const std::vector<Scene>& scenes = now.annotations.scenes;
    const auto scene =
        std::ranges::find_if(scenes, [](const Scene& each) { return isTimed(&each); });
    if (scene == scenes.end()) {
        return;
    }
    const app::LoadSpan span{scene->name, scene->startFrame, scene->endFrame};
    m_startFrame = span.startFrame;
    m_jobs.submit([library = m_workbench.store(), now,
                   span](const Task& task) { return app::ensureLoad(*library, now, span, task); },
                  [this, name = span.name](const SceneLoad& load) { show(load, name); },
                  [this](const QString& message) {
                      m_figures = {blankFigure(metrics::speedIndexKey)};
                      m_figures.back().note = tr("not measured");
                      m_figures.back().explanation = message;
                      Q_EMIT arrived();
                  });
}

void LoadHeadlines::show(const SceneLoad& load, const std::string& scene) {
    for (const std::string_view key : {metrics::speedIndexKey, metrics::firstPaintKey}) {
        if (const std::optional<double> value = figureIn(load.metrics, key)) {
            Figure& figure = m_figures.emplace_back(blankFigure(key));
            figure.value = toQt(numberText(*value));
            figure.unit = "ms " + resolutionOf(load, key);
            figure.note = toQt(scene);
        }
    }
    // A score may measure the whole library, which pictures alone do not warrant.
    if (m_workbench.session().session().activity) {
        m_figures.push_back(blankFigure(metrics::performanceScoreKey));
        m_figures.back().note = tr("measuring the population");
        m_jobs.submit([library = m_workbench.store()](
                          const Task& task) { return app::populationNamed(*library, {}, task); },
                      [this, load](const app::Population& population) {
                          m_figures.back() = scoreFigure(load, population);
                          Q_EMIT arrived();
                      },
                      [this](const QString& message) {
                          m_figures.back().note = tr("not measured");
                          m_figures.back().explanation = message;
                          Q_EMIT arrived();
                      });
    }
    Q_EMIT arrived();
}

} // namespace framelens::ui
