#include "ui/session/markers/marker_text.h"

#include "ui/session/timeline/time_text.h"
#include "ui/widgets/qt_text.h"

#include <QObject>

namespace framelens::ui {

QString markerTitle(const Marker& marker) {
    const QString name = toQt(marker.name);
    return marker.excluded ? QObject::tr("%1 (excluded)").arg(name) : name;
}

QString markerTip(const Marker& marker) {
    return plainTip(markerTitle(marker) + '\n' +
                    dotted({rangeText(marker.range), lengthText(marker.range.length())}));
}

} // namespace framelens::ui
