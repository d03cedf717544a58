#include "ui/session/drops/drop_editor.h"

#include "ui/state/workbench.h"

namespace framelens::ui {
namespace {

/// Enough to show whole seconds of the FPS row on either side.
constexpr Nanos leastMargin = std::chrono::seconds(2);
/// The cursor reaches a drop that is this part of the view away, which is a few pixels.
constexpr int reachesInView = 200;

} // namespace

DropEditor::DropEditor(Workbench& workbench, QObject* parent)
    : QObject(parent), m_state(workbench.session()) {
    workbench.status().watchFailures(m_search);
    connect(&m_state, &SessionState::sessionChanged, this, &DropEditor::showSession);
    connect(&m_state, &SessionState::reviewChanged, this, &DropEditor::search);
    connect(&m_state, &SessionState::annotationsChanged, this, &DropEditor::changed);
    showSession();
}

app::Drop DropEditor::drop(int index) const {
    return app::dropAt(m_episodes, index, m_state.annotations());
}

std::optional<app::Drop> DropEditor::currentDrop() const {
    return m_current ? std::optional(drop(*m_current)) : std::nullopt;
}

TimeRange DropEditor::surroundings(int index) const {
    const TimeRange range = m_episodes.ranked.at(index).range;
    const Nanos margin = std::max(leastMargin, range.length() / 4);
    return {range.start - margin, range.end + margin};
}

void DropEditor::open(int index) {
    Viewport& view = m_state.view();
    view.setSelection({});
    view.setVisible(surroundings(index));
    view.setCursor(m_episodes.ranked.at(index).worstAt);
    choose(index);
}

void DropEditor::choose(int index) {
    m_current = index;
    m_place = m_episodes.ranked.at(index).worstAt;
    Q_EMIT changed();
}

void DropEditor::reveal() {
    if (m_current && !m_episodes.ranked.at(*m_current).range.overlaps(m_state.view().visible())) {
        open(*m_current);
    }
}

std::optional<int> DropEditor::inSight() const {
    const TimeRange visible = m_state.view().visible();
    const Nanos cursor = m_state.view().cursor();
    std::vector<int> shown;
    for (int index = 0; index < count(); ++index) {
        if (m_episodes.ranked[index].range.overlaps(visible)) {
            shown.push_back(index);
        }
    }
    for (const Nanos reach : {Nanos{}, visible.length() / reachesInView}) {
        for (const int index : shown) {
            const TimeRange range = m_episodes.ranked[index].range;
            if (TimeRange{range.start - reach, range.end + reach}.contains(cursor)) {
                return index;
            }
        }
    }
    if (m_current && std::ranges::binary_search(shown, *m_current)) {
        return m_current;
    }
    return shown.size() == 1 ? std::optional(shown.front()) : std::nullopt;
}

void DropEditor::step(int places) {
    const int from = m_current.value_or(places > 0 ? -1 : 0);
    open(((from + places) % count() + count()) % count());
}

void DropEditor::toggleVerdict(DropVerdict verdict) {
    if (const std::optional<app::Drop> now = currentDrop()) {
        review(tr("Give a verdict"), now->verdict == verdict ? DropVerdict::None : verdict,
               now->note);
    }
}

void DropEditor::setNote(const QString& note) {
    if (const std::optional<app::Drop> now = currentDrop()) {
        review(tr("Write a note on a drop"), now->verdict, note.toStdString());
    }
}

void DropEditor::review(const QString& step, DropVerdict verdict, const std::string& note) {
    m_state.edit(step, [&](Annotations& annotations) {
        app::reviewDrop(annotations, m_episodes, m_current.value(), verdict, note);
    });
}

void DropEditor::showSession() {
    // A session that was left zoomed in on a drop comes back with that one current.
    const Viewport& view = m_state.view();
    m_place = view.visible() != view.span() ? std::optional(view.cursor()) : std::nullopt;
    search();
    take({});
}

void DropEditor::search() {
    if (!m_state.review().timeline) {
        m_search.cancelAll();
        return;
    }
    m_search.submit([session = m_state.session(), timeline = m_state.review().timeline](
                        const Task&) { return app::episodesOf(session, {.timeline = timeline}); },
                    [this](metrics::Episodes episodes) { take(std::move(episodes)); });
}

void DropEditor::take(metrics::Episodes episodes) {
    m_episodes = std::move(episodes);
    const auto& ranked = m_episodes.ranked;
    const auto same = std::ranges::find_if(ranked, [this](const metrics::Episode& episode) {
        return m_place && episode.range.contains(*m_place);
    });
    m_current = same != ranked.end() ? std::optional(static_cast<int>(same - ranked.begin()))
                                     : std::nullopt;
    Q_EMIT found();
    Q_EMIT changed();
}

} // namespace framelens::ui
