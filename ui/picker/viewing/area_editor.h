#pragma once

#include "framelens/core/video.h"

#include <QObject>
#include <QRectF>

namespace framelens::ui {

class SessionState;

QRectF rectOf(const Area& area);
Area areaIn(const QRectF& rect, Area::Kind kind);

/// Changes the open session's areas, each time as one step of undo, and knows whether the next
/// drag on the picture draws one.
class AreaEditor : public QObject {
    Q_OBJECT

public:
    explicit AreaEditor(SessionState& session);

    const std::vector<Area>& areas() const;
    /// Whether nothing that happens in that part of the picture counts any more.
    bool isIgnored(const Area& part) const;

    std::optional<Area::Kind> drawing() const { return m_drawing; }
    /// Asking again for the kind being drawn ends the drawing, as none does.
    void toggleDrawing(std::optional<Area::Kind> kind);

    void add(const Area& area);
    void replace(const Area& area, const Area& replacement);
    void remove(const Area& area);
    void clear();

Q_SIGNALS:
    void changed();

private:
    SessionState& m_session;
    std::optional<Area::Kind> m_drawing;
};

} // namespace framelens::ui
