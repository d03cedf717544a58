#include "ui/picker/viewing/area_editor.h"

#include "ui/state/session_state.h"

#include <algorithm>

namespace framelens::ui {

QRectF rectOf(const Area& area) {
    return {area.x, area.y, area.width, area.height};
}

Area areaIn(const QRectF& rect, Area::Kind kind) {
    const QRectF inside = rect.normalized() & QRectF(0, 0, 1, 1);
    return {inside.x(), inside.y(), inside.width(), inside.height(), kind};
}

AreaEditor::AreaEditor(SessionState& session) : m_session(session) {
    connect(&session, &SessionState::annotationsChanged, this, &AreaEditor::changed);
    connect(&session, &SessionState::sessionChanged, this, [this] { toggleDrawing({}); });
}

const std::vector<Area>& AreaEditor::areas() const {
    return m_session.annotations().areas;
}

bool AreaEditor::isIgnored(const Area& part) const {
    constexpr double slack = 1e-6;
    const QRectF rect = rectOf(part).adjusted(slack, slack, -slack, -slack);
    return std::ranges::any_of(areas(), [&](const Area& area) {
        return area.kind == Area::Kind::Ignore && rectOf(area).contains(rect);
    });
}

void AreaEditor::toggleDrawing(std::optional<Area::Kind> kind) {
    m_drawing = kind == m_drawing ? std::nullopt : kind;
    Q_EMIT changed();
}

void AreaEditor::add(const Area& area) {
    m_session.edit(area.kind == Area::Kind::Ignore ? tr("Ignore area") : tr("Watch area"),
                   [&](Annotations& annotations) { annotations.areas.push_back(area); });
    toggleDrawing({});
}

void AreaEditor::replace(const Area& area, const Area& replacement) {
    m_session.edit(tr("Change area"), [&](Annotations& annotations) {
        std::ranges::replace(annotations.areas, area, replacement);
    });
}

void AreaEditor::remove(const Area& area) {
    m_session.edit(tr("Remove area"),
                   [&](Annotations& annotations) { std::erase(annotations.areas, area); });
}

void AreaEditor::clear() {
    m_session.edit(tr("Remove all areas"),
                   [](Annotations& annotations) { annotations.areas.clear(); });
}

} // namespace framelens::ui
