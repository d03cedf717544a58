#include "ui/session/session_text.h"

#include "framelens/core/text.h"
#include "ui/state/session_state.h"
#include "ui/widgets/qt_text.h"

#include <cmath>

namespace framelens::ui {

QString refreshText(const metrics::Refresh& refresh) {
    using enum metrics::RefreshSource;
    const QString source = refresh.source == User      ? QObject::tr("as set")
                           : refresh.source == Capture ? QObject::tr("from capture")
                                                       : QObject::tr("estimated");
    const QString pattern =
        refresh.changes.size() > 1 ? QObject::tr("mostly %1 Hz (%2)") : QObject::tr("%1 Hz (%2)");
    return pattern.arg(QString::number(std::round(refresh.hz * 100) / 100), source);
}

QString captureSubtitle(const SessionState& state) {
    QStringList parts{toQt(state.annotations().labels.device)};
    if (const auto& timeline = state.review().timeline) {
        parts << refreshText(timeline->refresh)
              << QObject::tr("%1 profile").arg(toQt(profileName(timeline->profile)));
        if (const double share = state.review().whole.capturedShare; share < 1) {
            // Rounded down, so that a capture with a hole never reads 100%.
            const double percent = std::floor(share * 1000) / 10;
            parts << QObject::tr("%1% captured").arg(toQt(numberText(percent, 1)));
        }
        if (!timeline->excluded.empty()) {
            parts << QObject::tr("%1 excluded")
                         .arg(toQt(countText(timeline->excluded.size(), "range")));
        }
    }
    return dotted(parts);
}

} // namespace framelens::ui
