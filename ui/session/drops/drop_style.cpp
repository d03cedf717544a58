#include "ui/session/drops/drop_style.h"

#include "framelens/report/drop_text.h"
#include "ui/session/timeline/time_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QObject>

namespace framelens::ui {

QColor dropColor(DropVerdict verdict) {
    const theme::Colors& colors = theme::colors();
    switch (verdict) {
    case DropVerdict::Bug:
        return colors.bad;
    case DropVerdict::Expected:
        return colors.dim;
    case DropVerdict::Unsure:
        return colors.second;
    case DropVerdict::None:
        break;
    }
    return colors.warningFill;
}

QString dropName(const app::Drop& drop) {
    return QObject::tr("Drop %1 at %2")
        .arg(drop.rank)
        .arg(toQt(report::dropTimeText(drop.episode)));
}

QString dropTitle(const app::Drop& drop) {
    return dotted({toQt(report::dropTimeText(drop.episode)), toQt(drop.marker)});
}

QString dropFigures(const app::Drop& drop) {
    const metrics::Episode& episode = drop.episode;
    return dotted({QObject::tr("%1 lost").arg(toQt(report::spanText(episode.timeLost))),
                   episode.worstFrame
                       ? QObject::tr("worst %1").arg(toQt(report::worstFrameText(episode)))
                       : QObject::tr("down to %1 fps")
                             .arg(toQt(report::fpsText(episode.lowestFps.value_or(0))))});
}

QString dropTip(const app::Drop& drop, const QString& picture) {
    const metrics::Episode& episode = drop.episode;
    QStringList lines{
        dotted({dropName(drop), toQt(drop.marker), toQt(report::verdictText(drop.verdict))}),
        dotted({rangeText(episode.range), lengthText(episode.range.length())}), dropFigures(drop)};
    if (episode.lowestFps) {
        lines << QObject::tr("Lowest second %1 fps").arg(toQt(report::fpsText(*episode.lowestFps)));
    }
    if (!episode.causes.empty()) {
        lines << QObject::tr("Android: %1").arg(toQt(report::causesText(episode.causes)));
    }
    if (!picture.isEmpty()) {
        lines << QObject::tr("Picture: %1").arg(picture);
    }
    lines << toQt(drop.note);
    return plainTip(lines.join('\n').trimmed());
}

} // namespace framelens::ui
