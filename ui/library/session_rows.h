#pragma once

#include "ui/state/side_choice.h"

#include <QString>

namespace framelens::ui {

enum class Grouping { App, Version, Device, Scenario, Tag };

/// A line of the sidebar.
struct SessionRow {
    enum class Kind {
        Heading, ///< Has only a title.
        Session,
        Runs, ///< Several sessions of one RunGroup. A row for each follows it.
        Run,
    };

    Kind kind = Kind::Heading;
    std::vector<SessionId> sessions; ///< In the order of the list.
    std::optional<RunGroup> group;   ///< Of Runs and Run.
    QString title;
    QString value; ///< The headline figure: "60 fps", "1,412 ms".
    QString detail;
    QString aside; ///< The length, unless the value needs a word of caution.
    QString tip;

    bool isHeading() const { return kind == Kind::Heading; }
    bool operator==(const SessionRow&) const = default;
};

/// The sessions that hold every word of `search`, under their groups' headings, newest version
/// first. Grouped by tag, a session stands under each of its tags.
std::vector<SessionRow> sessionRows(const std::vector<SessionSummary>& sessions, Grouping grouping,
                                    const QString& search);

/// "Sky Raid 2.4.0 · Level 1", with the name in place of a missing scenario.
QString sessionTitle(const Labels& labels);

/// As sessionTitle(), for several sessions: "Sky Raid 2.4.0 · Level 1", without a name.
QString groupTitle(const RunGroup& group);

} // namespace framelens::ui
