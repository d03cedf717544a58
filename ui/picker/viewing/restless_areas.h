#pragma once

#include "framelens/core/video.h"

#include <QObject>

namespace framelens::ui {

/// The parts of the open video's picture that never settle, as the search for scenes found them.
class RestlessAreas : public QObject {
    Q_OBJECT

public:
    const std::vector<Area>& areas() const { return m_areas; }
    void setAreas(std::vector<Area> areas);

Q_SIGNALS:
    void changed();

private:
    std::vector<Area> m_areas;
};

} // namespace framelens::ui
