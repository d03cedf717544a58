#include "ui/library/session_rows.h"

#include "framelens/app/reported.h"
#include "framelens/app/runs.h"
#include "framelens/app/search.h"
#include "framelens/app/version_order.h"
#include "framelens/app/video_frames.h"
#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "framelens/metrics/catalogue.h"
#include "framelens/metrics/statistics.h"
#include "ui/widgets/qt_text.h"

#include <QObject>

#include <algorithm>
#include <set>

namespace framelens::ui {
namespace {

using Members = std::vector<const SessionSummary*>;

/// Natural order, with the sessions that lack the label last.
struct GroupOrder {
    bool operator()(const std::string& a, const std::string& b) const {
        return a.empty() != b.empty() ? b.empty() : naturalLess(a, b);
    }
};

/// Everything that names a session, a line each.
QString description(const SessionSummary& session) {
    const Labels& labels = session.labels;
    QStringList lines{sessionTitle(labels), labels.scenario.empty() ? "" : toQt(labels.name),
                      toQt(labels.device), toQt(importers::formatName(session.format)),
                      commaList(labels.tags)};
    lines.removeAll(QString());
    return lines.join('\n');
}

std::vector<std::string> groupsOf(const Labels& labels, Grouping grouping) {
    switch (grouping) {
    case Grouping::Version:
        return {labels.version.empty() ? ""
                                       : std::string(trimmed(labels.app + " " + labels.version))};
    case Grouping::Device:
        return {labels.device};
    case Grouping::Scenario:
        return {labels.scenario};
    case Grouping::Tag:
        return labels.tags.empty() ? std::vector<std::string>{""} : labels.tags;
    case Grouping::App:
        break;
    }
    return {labels.app};
}

/// The newest version first.
bool listedBefore(const Labels& a, const Labels& b, const app::VersionOrder& order) {
    if (a.app == b.app && a.scenario == b.scenario && a.version != b.version) {
        return order.placeOf(a) > order.placeOf(b);
    }
    const auto keys = [](const Labels& labels) {
        return std::array{&labels.app, &labels.scenario, &labels.device, &labels.name};
    };
    return std::ranges::lexicographical_compare(
        keys(a), keys(b), [](const std::string* x, const std::string* y) {
            return naturalLess(*x, *y) || (!naturalLess(*y, *x) && *x < *y);
        });
}

/// The median of the sessions that have one; empty if none has, or if they are timed recordings.
QString frameRateText(const Members& members) {
    using metrics::Metric;
    const auto isTimed = [](const SessionSummary* session) {
        return app::isTimedRecording(session->scenes, session->metrics);
    };
    if (std::ranges::none_of(members, &SessionSummary::hasCapture) &&
        std::ranges::any_of(members, isTimed)) {
        return {};
    }
    for (const Metric metric : {Metric::MedianFps, Metric::ActiveFps}) {
        std::vector<double> values;
        for (const SessionSummary* session : members) {
            const auto found = session->metrics.find(metrics::infoOf(metric).key);
            if (found != session->metrics.end()) {
                values.push_back(found->second);
            }
        }
        if (!values.empty()) {
            return toQt(metrics::valueText(metric, metrics::median(values))) +
                   (metric == Metric::MedianFps ? QObject::tr(" fps") : QObject::tr(" active fps"));
        }
    }
    return {};
}

QString millisText(Nanos time) {
    return toQt(numberText(toMillis(time))) + " ms";
}

QString responseText(const std::vector<Scene>& scenes) {
    if (scenes.size() == 1 && scenes.front().status != SceneStatus::Excluded) {
        return millisText(scenes.front().responseTime());
    }
    return scenes.size() <= 1 ? QString() : toQt(countText(scenes.size(), "scene"));
}

/// Of the runs that a comparison would count. Scenes of different names are never pooled.
QString medianResponseText(const std::vector<Scene>& scenes) {
    std::set<std::string_view> names;
    std::vector<app::Run> runs;
    for (const Scene& scene : scenes) {
        names.insert(baseNameOf(scene.name));
        runs.push_back({.scene = scene});
    }
    if (names.size() != 1) {
        return names.empty() ? QString() : toQt(countText(names.size(), "scene"));
    }
    const std::optional<Nanos> median = app::statisticsOf(runs).front().median;
    return median ? millisText(*median) : QString();
}

/// Keeps a time that nobody has checked from passing for a result.
QString reviewState(const std::vector<Scene>& scenes) {
    const auto count = [&](SceneStatus status) {
        return std::ranges::count(scenes, status, &Scene::status);
    };
    if (count(SceneStatus::Proposed) > 0 && count(SceneStatus::Confirmed) == 0) {
        return QObject::tr("proposed");
    }
    return scenes.size() == 1 && count(SceneStatus::Excluded) == 1 ? QObject::tr("excluded")
                                                                   : QString();
}

/// Without what the heading above says already.
Labels shownLabels(Labels labels, Grouping grouping) {
    if (grouping == Grouping::App || grouping == Grouping::Version) {
        labels.app.clear();
    }
    if (grouping == Grouping::Version) {
        labels.version.clear();
    }
    if (grouping == Grouping::Device) {
        labels.device.clear();
    }
    return labels;
}

struct LeadingFigure {
    QString value;
    bool isReported = false; ///< Such as the time of `am start`, which is no response time.
};

/// The frame rate, else the time of the scenes, else what another tool reported.
LeadingFigure leadingFigure(const Members& members, const QString& response) {
    if (QString rate = frameRateText(members); !rate.isEmpty()) {
        return {rate};
    }
    if (!response.isEmpty()) {
        return {response};
    }
    const app::ReportedSummary reported = app::reportedSummaryOf(members);
    return {toQt(app::reportedText(reported)), reported.launchMillis.size() == 1};
}

void setFigure(SessionRow& row, const LeadingFigure& figure) {
    row.value = figure.value;
    if (figure.isReported) {
        row.aside = QObject::tr("reported");
        row.tip += '\n' + QObject::tr("The launch time is the one that Android or another tool "
                                      "reported. It was not timed from pictures.");
    }
}

QString lengthText(const SessionSummary& session) {
    return session.length > Nanos{} ? toQt(clockText(session.length)) : QString();
}

SessionRow rowOf(const SessionSummary& session, Grouping grouping) {
    const Labels shown = shownLabels(session.labels, grouping);
    const QString review = session.hasCapture ? QString() : reviewState(session.scenes);
    SessionRow row{.kind = SessionRow::Kind::Session,
                   .sessions = {session.id},
                   .title = sessionTitle(shown),
                   .detail = shown.device.empty() ? toQt(importers::formatName(session.format))
                                                  : toQt(shown.device),
                   .aside = review.isEmpty() ? lengthText(session) : review,
                   .tip = description(session)};
    setFigure(row, leadingFigure({&session}, responseText(session.scenes)));
    return row;
}

SessionRow rowOfRuns(const Members& runs, const RunGroup& group, Grouping grouping) {
    SessionRow row{.kind = SessionRow::Kind::Runs, .group = group};
    std::vector<Scene> scenes;
    for (const SessionSummary* run : runs) {
        row.sessions.push_back(run->id);
        scenes.insert(scenes.end(), run->scenes.begin(), run->scenes.end());
    }
    const Labels shown = shownLabels(runs.front()->labels, grouping);
    const QString count = toQt(countText(runs.size(), "run"));
    const QString title = groupTitle({shown.app, shown.version, shown.device, shown.scenario});
    const QString rate = frameRateText(runs);
    const auto proposed = std::ranges::count(scenes, SceneStatus::Proposed, &Scene::status);
    row.title = title.isEmpty() ? groupTitle(group) : title;
    row.detail = dotted({toQt(shown.device), count});
    row.aside = rate.isEmpty() && proposed > 0 ? QObject::tr("%1 proposed").arg(proposed) : "";
    row.tip = dotted({groupTitle(group), toQt(group.device)}) + '\n' +
              QObject::tr("%1. The figure is their median.").arg(count);
    setFigure(row, leadingFigure(runs, medianResponseText(scenes)));
    return row;
}

void appendRows(std::vector<SessionRow>& rows, const Members& members, Grouping grouping) {
    std::map<RunGroup, Members> runs;
    for (const SessionSummary* member : members) {
        if (const std::optional<RunGroup> group = runGroupOf(member->labels)) {
            runs[*group].push_back(member);
        }
    }
    for (const SessionSummary* member : members) {
        const std::optional<RunGroup> group = runGroupOf(member->labels);
        const Members* own = group ? &runs.at(*group) : nullptr;
        if (!own || own->size() == 1) {
            rows.push_back(rowOf(*member, grouping));
        } else if (own->front() == member) {
            rows.push_back(rowOfRuns(*own, *group, grouping));
            for (const SessionSummary* run : *own) {
                SessionRow& row = rows.emplace_back(rowOf(*run, grouping));
                row.kind = SessionRow::Kind::Run;
                row.group = group;
                row.title = toQt(run->labels.name);
                row.aside = row.aside == lengthText(*run) ? QString() : row.aside;
            }
        }
    }
}

QString headingOf(const std::string& group, Grouping grouping) {
    const std::array missing{QObject::tr("No app"), QObject::tr("No version"),
                             QObject::tr("No device"), QObject::tr("No scenario"),
                             QObject::tr("No tag")};
    return group.empty() ? missing.at(static_cast<std::size_t>(grouping)) : toQt(group);
}

} // namespace

std::vector<SessionRow> sessionRows(const std::vector<SessionSummary>& sessions, Grouping grouping,
                                    const QString& search) {
    const std::string words = search.simplified().toStdString();
    std::map<std::string, Members, GroupOrder> groups;
    for (const SessionSummary& session : sessions) {
        if (app::matchesSearch(session, words)) {
            for (const std::string& group : groupsOf(session.labels, grouping)) {
                groups[group].push_back(&session);
            }
        }
    }

    const app::VersionOrder order(sessions);
    std::vector<SessionRow> rows;
    for (auto& [group, members] : groups) {
        rows.push_back({.title = headingOf(group, grouping)});
        std::ranges::stable_sort(members, [&](const SessionSummary* a, const SessionSummary* b) {
            return listedBefore(a->labels, b->labels, order);
        });
        appendRows(rows, members, grouping);
    }
    return rows;
}

QString sessionTitle(const Labels& labels) {
    return dotted({(toQt(labels.app) + ' ' + toQt(labels.version)).trimmed(),
                   toQt(labels.scenario.empty() ? labels.name : labels.scenario)});
}

QString groupTitle(const RunGroup& group) {
    return sessionTitle({.app = group.app, .version = group.version, .scenario = group.scenario});
}

} // namespace framelens::ui
