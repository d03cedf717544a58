#include "ui/library/session_rows.h"

#include "framelens/app/search.h"
#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "framelens/metrics/catalogue.h"
#include "ui/widgets/qt_text.h"

#include <QObject>

#include <algorithm>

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

bool listedBefore(const SessionSummary* a, const SessionSummary* b) {
    const auto keys = [](const Labels& own, const Labels& other) {
        return std::array{&own.app, &own.scenario, &other.version, &own.name};
    };
    return std::ranges::lexicographical_compare(
        keys(a->labels, b->labels), keys(b->labels, a->labels),
        [](const std::string* x, const std::string* y) { return naturalLess(*x, *y); });
}

QString headlineValue(const SessionSummary& session) {
    using metrics::Metric;
    for (const Metric metric : {Metric::MedianFps, Metric::ActiveFps}) {
        const auto found = session.metrics.find(metrics::infoOf(metric).key);
        if (found != session.metrics.end()) {
            return toQt(metrics::valueText(metric, found->second)) +
                   (metric == Metric::MedianFps ? QObject::tr(" fps") : QObject::tr(" active fps"));
        }
    }
    if (session.scenes.size() == 1 && session.scenes.front().status != SceneStatus::Excluded) {
        return toQt(numberText(toMillis(session.scenes.front().responseTime()))) + " ms";
    }
    return session.scenes.size() <= 1 ? QString() : toQt(countText(session.scenes.size(), "scene"));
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

bool isSameScenario(const Labels& a, const Labels& b) {
    return a.app == b.app && a.version == b.version && a.scenario == b.scenario;
}

SessionRow rowOf(const SessionSummary& session, Grouping grouping, bool needsName) {
    Labels shown = session.labels;
    if (grouping == Grouping::App || grouping == Grouping::Version) {
        shown.app.clear();
    }
    if (grouping == Grouping::Version) {
        shown.version.clear();
    }
    const QString source = shown.device.empty() || grouping == Grouping::Device
                               ? toQt(importers::formatName(session.format))
                               : toQt(shown.device);
    const QString review = session.hasCapture ? QString() : reviewState(session.scenes);
    return {.id = session.id,
            .title = sessionTitle(shown),
            .value = headlineValue(session),
            .detail =
                dotted({needsName && !shown.scenario.empty() ? toQt(shown.name) : "", source}),
            .aside = review.isEmpty() ? toQt(clockText(session.length)) : review,
            .tip = description(session)};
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

    std::vector<SessionRow> rows;
    for (auto& [group, members] : groups) {
        rows.push_back({.title = headingOf(group, grouping)});
        std::ranges::stable_sort(members, listedBefore);
        for (std::size_t i = 0; i < members.size(); ++i) {
            const Labels& labels = members[i]->labels;
            const bool isOneOfSeveral =
                (i > 0 && isSameScenario(labels, members[i - 1]->labels)) ||
                (i + 1 < members.size() && isSameScenario(labels, members[i + 1]->labels));
            rows.push_back(rowOf(*members[i], grouping, isOneOfSeveral));
        }
    }
    return rows;
}

QString sessionTitle(const Labels& labels) {
    return dotted({(toQt(labels.app) + ' ' + toQt(labels.version)).trimmed(),
                   toQt(labels.scenario.empty() ? labels.name : labels.scenario)});
}

} // namespace framelens::ui
