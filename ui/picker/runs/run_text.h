#pragma once

#include "framelens/app/runs.h"

#include <QStringList>

namespace framelens::ui {

/// "5.2 · run-03 · #2".
QString runTitle(const app::Run& run);
/// The same for each run, with long names cut to what tells them apart.
QStringList shortRunTitles(std::span<const app::Run> runs);

/// Tab-separated, with a heading and a row for each run. The times are plain numbers.
QString runsTable(std::span<const app::Run> runs);

struct ReviewProgress {
    QString text; ///< "12 of 20 confirmed · 1 excluded".
    bool isDone = false;
};

ReviewProgress reviewProgress(std::span<const app::RunStatistics> versions);

struct VersionText {
    QString title;   ///< "5.2 · 12 runs".
    QString median;  ///< "median 1,412 ms".
    QString details; ///< "P90 1,440 · range 1,380–1,445 · 3 only proposed".
};

VersionText versionText(const app::RunStatistics& version);

} // namespace framelens::ui
