#include "ui/session/session_text.h"

#include "framelens/app/video_frames.h"
#include "framelens/app/video_sync.h"
#include "framelens/core/text.h"
#include "ui/state/session_state.h"
#include "ui/widgets/qt_text.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace framelens::ui {
namespace {

/// "24, 60, 120", or "24 to 120" for more than four rates.
QString ratesText(const metrics::Refresh& refresh) {
    std::set<int> rates;
    for (const RefreshChange& change : refresh.changes) {
        rates.insert(qRound(1 / toSeconds(change.period)));
    }
    QStringList texts;
    for (const int rate : rates) {
        texts << QString::number(rate);
    }
    return texts.size() > 4 ? QObject::tr("%1 to %2").arg(texts.front(), texts.back())
                            : texts.join(", ");
}

/// How far the picture at the cursor can be trusted to show that moment.
QString picturesText(const Session& session) {
    if (const std::vector<Nanos>& times = session.screenshotTimes; times.size() > 1) {
        const double step = toSeconds(app::usualFrameStep({.times = times}));
        return QObject::tr("a screenshot every %1 s").arg(step, 0, 'g', step < 100 ? 2 : 5);
    }
    if (!session.video || !session.capture || !session.screenshotTimes.empty()) {
        return {};
    }
    return QObject::tr("video %1")
        .arg(toQt(app::alignmentText(session.annotations.videoAlignment)));
}

/// Without the activity that a SurfaceView's name repeats. Empty for the names that stand in where
/// a source gives none.
QString streamText(const Stream& stream) {
    static const QRegularExpression activity(R"(\[[^\]]*/[^\]]*\])");
    QString name = toQt(stream.name);
    return QStringList{"Frames", "Layer", "Window"}.contains(name) ? QString()
                                                                   : name.remove(activity);
}

} // namespace

QString refreshText(const metrics::Refresh& refresh) {
    using enum metrics::RefreshSource;
    const QString source = refresh.source == User      ? QObject::tr("as set")
                           : refresh.source == Capture ? QObject::tr("from capture")
                                                       : QObject::tr("estimated");
    const QString usual = QString::number(std::round(refresh.hz * 100) / 100);
    return refresh.changes.size() > 1
               ? QObject::tr("%1 Hz, mostly %2 (%3)").arg(ratesText(refresh), usual, source)
               : QObject::tr("%1 Hz (%2)").arg(usual, source);
}

QString captureSubtitle(const SessionState& state) {
    QStringList parts{toQt(state.annotations().labels.device)};
    if (const auto& timeline = state.review().timeline) {
        const metrics::Refresh& refresh = timeline->refresh;
        const Session& session = state.session();
        parts << (session.capture ? QString() : toQt(app::fromVideoText(session)))
              << (refresh.changes.size() > 1 ? QObject::tr("%1 Hz").arg(ratesText(refresh))
                                             : refreshText(refresh));
        // Rounded down, so that a capture with a hole never reads 100%.
        const double percent = std::floor(state.review().whole.capturedShare * 1000) / 10;
        if (session.capture) {
            parts << QObject::tr("%1% captured")
                         .arg(toQt(numberText(percent, percent < 100 ? 1 : 0)));
        }
        // A narrow window cuts the line short, so what may be long or is said elsewhere comes last.
        parts << picturesText(session)
              << (session.capture ? streamText(*timeline->stream) : QString());
        if (const std::string& version = state.annotations().labels.version; !version.empty()) {
            parts << QObject::tr("build %1").arg(toQt(version));
        }
        if (!timeline->excluded.empty()) {
            parts << QObject::tr("%1 excluded")
                         .arg(toQt(countText(timeline->excluded.size(), "range")));
        }
        parts << QObject::tr("%1 profile").arg(toQt(profileName(timeline->profile)));
    }
    return dotted(parts);
}

} // namespace framelens::ui
