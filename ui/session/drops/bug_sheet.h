#pragma once

#include "framelens/report/drop_text.h"

#include <QImage>

namespace framelens::ui {

/// What a bug report is made of.
struct BugSheet {
    report::BugReport report;
    QImage chart;   ///< At twice its size on screen.
    QImage picture; ///< Null without one.
    int quarterTurns = 0;
    QString pictureCaption;
};

/// The title, the chart and the picture, in the theme's colours.
QImage illustrationOf(const BugSheet& sheet);

/// The illustration with the report's facts under it, for a place that takes only a picture.
QImage withFacts(const QImage& illustration, const std::vector<Fact>& facts);

} // namespace framelens::ui
