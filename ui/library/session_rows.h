#pragma once

#include "framelens/core/session.h"

#include <QString>

namespace framelens::ui {

enum class Grouping { App, Version, Device, Scenario, Tag };

/// A line of the sidebar: a session, or the heading of a group, which has only a title.
struct SessionRow {
    SessionId id{};
    QString title;
    QString value; ///< The headline figure: "60 fps", "1,412 ms".
    QString detail;
    QString aside; ///< The length, unless the value needs a word of caution.
    QString tip;

    bool isHeading() const { return id == SessionId{}; }
    bool operator==(const SessionRow&) const = default;
};

/// The sessions that hold every word of `search`, under their groups' headings, newest version
/// first. Grouped by tag, a session stands under each of its tags.
std::vector<SessionRow> sessionRows(const std::vector<SessionSummary>& sessions, Grouping grouping,
                                    const QString& search);

/// "Sky Raid 2.4.0 · Level 1", with the name in place of a missing scenario.
QString sessionTitle(const Labels& labels);

} // namespace framelens::ui
