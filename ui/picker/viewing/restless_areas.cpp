#include "ui/picker/viewing/restless_areas.h"

namespace framelens::ui {

void RestlessAreas::setAreas(std::vector<Area> areas) {
    if (areas != m_areas) {
        m_areas = std::move(areas);
        Q_EMIT changed();
    }
}

} // namespace framelens::ui
