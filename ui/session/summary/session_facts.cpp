#include "ui/session/summary/session_facts.h"

#include "framelens/app/video_frames.h"
#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "ui/session/session_text.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <QDateTime>

namespace framelens::ui {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

void addFrameFacts(QList<ListLine>& facts, const Session& session,
                   const metrics::Timeline& timeline) {
    const auto capture = app::countersOf(session);
    const Stream& stream = *timeline.stream;
    const QString amount =
        stream.isSampled()
            ? toQt(countText(stream.fpsReadings.times.size(), "FPS reading"))
            : toQt(countText(stream.ends.size(), session.capture ? "frame" : "distinct picture"));
    facts.append({tr("Length"), dotted({toQt(clockText(stream.span().length(), 1)), amount})});
    const QString choice =
        capture->streams.size() > 1 ? tr("one of %1").arg(capture->streams.size()) : QString();
    if (session.capture) {
        facts.append({tr("Stream"), dotted({toQt(stream.name), choice})});
    } else {
        facts.append({tr("Frame rate"), toQt(app::fromVideoText(session))});
    }
    facts.append({tr("Refresh rate"), refreshText(timeline.refresh)});

    QStringList counters;
    for (const Counter& counter : capture->counters) {
        counters << toQt(counter.name);
    }
    if (!counters.isEmpty()) {
        facts.append({tr("Counters kept"), counters.join(", ")});
    }
}

void addVideoFacts(QList<ListLine>& facts, const VideoIndex& index) {
    facts.append({tr("Video"),
                  dotted({QString("%1 × %2").arg(index.size.width).arg(index.size.height),
                          toQt(index.codec), toQt(countText(index.times.size(), "recorded frame")),
                          toQt(clockText(index.times.back(), 1))})});
}

} // namespace

QList<ListLine> sessionFacts(Workbench& workbench) {
    const Session& session = workbench.session().session();
    QList<ListLine> facts{{tr("Format"), toQt(importers::formatName(session.origin.format))}};
    if (const auto& timeline = workbench.session().review().timeline) {
        addFrameFacts(facts, session, *timeline);
    }
    if (session.video) {
        addVideoFacts(facts, session.video->index);
    }
    if (const std::size_t count = session.screenshotTimes.size(); count > 0) {
        facts.append({tr("Screenshots"), toQt(numberText(static_cast<double>(count)))});
    }
    for (const Fact& fact : session.origin.facts) {
        facts.append({toQt(fact.name), toQt(fact.value)});
    }
    facts.append({tr("Imported from"),
                  pathText(session.origin.path.filename()),
                  {},
                  pathText(session.origin.path)});
    if (const SessionSummary* stored = workbench.library().find(session.id)) {
        const QDateTime time = QDateTime::fromString(toQt(stored->importedAt), Qt::ISODate);
        facts.append({tr("Imported"),
                      dotted({time.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                              tr("id %1").arg(static_cast<long long>(session.id))}),
                      {},
                      tr("The command line knows this session by its id.")});
    }
    return facts;
}

} // namespace framelens::ui
