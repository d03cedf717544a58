#include "ui/session/markers/marker_editor.h"

#include "ui/state/session_state.h"

#include <QMenu>

namespace framelens::ui {

MarkerEditor::MarkerEditor(SessionState& state, QObject* parent) : QObject(parent), m_state(state) {
    connect(&state, &SessionState::sessionChanged, this, &MarkerEditor::changed);
    connect(&state, &SessionState::annotationsChanged, this, &MarkerEditor::changed);
    connect(&state, &SessionState::figuresChanged, this, &MarkerEditor::changed);
    connect(&state.view(), &Viewport::selectionChanged, this, &MarkerEditor::changed);
}

std::optional<Marker> MarkerEditor::current() const {
    std::optional<Marker> found;
    for (const Marker& marker : m_state.annotations().markers) {
        const bool isSelected =
            marker.range.clippedTo(m_state.view().span()) == m_state.view().selection();
        if (isSelected && (!found || marker == m_picked)) {
            found = marker;
        }
    }
    return found;
}

void MarkerEditor::pick(const Marker& marker) {
    m_picked = marker;
    Viewport& view = m_state.view();
    view.setSelection(m_picked.range);
    if (!m_picked.range.overlaps(view.visible())) {
        view.reveal(m_picked.range.end);
        view.reveal(m_picked.range.start);
    }
    Q_EMIT changed();
}

const metrics::Measurement& MarkerEditor::figures() const {
    if (const std::optional<Marker> marker = current(); marker && marker->excluded) {
        const std::vector<app::MarkerReview>& reviews = m_state.review().markers;
        const auto found = std::ranges::find(reviews, *marker, &app::MarkerReview::marker);
        if (found != reviews.end()) {
            return found->measurement;
        }
    }
    return m_state.figures();
}

void MarkerEditor::nameSelection() {
    const std::optional<TimeRange> selection = m_state.view().selection();
    if (selection && !current()) {
        add(tr("Add marker"), {*selection, unusedName()});
    }
    if (const std::optional<Marker> marker = current()) {
        pick(*marker);
        Q_EMIT namingRequested(*marker);
    }
}

void MarkerEditor::toggleExcluded() {
    if (const std::optional<Marker> marker = current()) {
        replace(marker->excluded ? tr("Include marker") : tr("Exclude marker"), *marker,
                {marker->range, marker->name, !marker->excluded});
    } else if (const std::optional<TimeRange> selection = m_state.view().selection()) {
        add(tr("Exclude range"), {*selection, unusedName(), true});
    }
}

void MarkerEditor::removeCurrent() {
    if (const std::optional<Marker> marker = current()) {
        m_state.edit(tr("Delete marker"),
                     [&](Annotations& annotations) { std::erase(annotations.markers, *marker); });
        m_state.view().setSelection(std::nullopt);
    }
}

void MarkerEditor::rename(const Marker& marker, const QString& name) {
    if (!name.isEmpty()) {
        replace(tr("Rename marker"), marker, {marker.range, name.toStdString(), marker.excluded});
    }
}

void MarkerEditor::move(const Marker& marker, TimeRange range) {
    const Marker moved{range.empty() ? marker.range : range, marker.name, marker.excluded};
    replace(tr("Move marker"), marker, moved);
    pick(moved);
}

void MarkerEditor::showMenu(QWidget* parent, const QPoint& globalPosition) {
    if (m_state.view().selection()) {
        auto* menu = new QMenu(parent);
        menu->setObjectName("markerMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addActions(*menu);
        menu->popup(globalPosition);
    }
}

void MarkerEditor::addActions(QMenu& menu) {
    const std::optional<TimeRange> selection = m_state.view().selection();
    if (!selection) {
        return;
    }
    const std::optional<Marker> marker = current();
    menu.addAction(marker ? tr("Rename\tF2") : tr("Name the selection\tM"), this,
                   &MarkerEditor::nameSelection);
    menu.addAction(marker && marker->excluded ? tr("Include\tX") : tr("Exclude\tX"), this,
                   &MarkerEditor::toggleExcluded);
    menu.addAction(tr("Zoom to it"), this,
                   [this, range = *selection] { m_state.view().setVisible(range); });
    if (marker) {
        menu.addSeparator();
        menu.addAction(tr("Delete\tDel"), this, &MarkerEditor::removeCurrent);
    }
}

void MarkerEditor::add(const QString& step, const Marker& marker) {
    m_state.edit(step, [&](Annotations& annotations) { annotations.markers.push_back(marker); });
}

void MarkerEditor::replace(const QString& step, const Marker& before, const Marker& after) {
    m_picked = after;
    m_state.edit(step, [&](Annotations& annotations) {
        std::ranges::replace(annotations.markers, before, after);
    });
}

std::string MarkerEditor::unusedName() const {
    const std::vector<Marker>& markers = m_state.annotations().markers;
    for (int number = 1;; ++number) {
        std::string name = tr("Marker %1").arg(number).toStdString();
        if (std::ranges::find(markers, name, &Marker::name) == markers.end()) {
            return name;
        }
    }
}

} // namespace framelens::ui
