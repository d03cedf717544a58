#pragma once

#include <QRect>

namespace framelens::ui {

/// Where the three frames go, each with its caption above it. The start and the end have room for
/// a button below.
struct StageLayout {
    QRect start;
    QRect current;
    QRect end;
};

struct StageMeasures {
    int caption = 0; ///< The height above each picture.
    int button = 0;  ///< The height below the start and the end.
};

/// Puts the start and end on either side of the current frame, stacked beside it or in a row
/// under it, whichever lets a picture of that shape be largest.
StageLayout arrangeStage(QSize area, QSizeF shape, StageMeasures measures);

} // namespace framelens::ui
