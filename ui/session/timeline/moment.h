#pragma once

#include "framelens/app/review.h"
#include "ui/widgets/label.h"

namespace framelens::ui {

/// What a review says of one moment, in words. What it cannot say is empty.
struct Moment {
    std::optional<double> rate; ///< The number in `fps`.
    QString fps;                ///< Of the second that holds it: "58 fps".
    QString janks;              ///< In that second: "3 janks".
    QString frame;              ///< The number of the frame in progress, from 1.
    QString frameTime;          ///< "16.7 ms".
    QString drawTime;
    QString cause; ///< Android's own reasons for a late frame.
    QString state; ///< "Drawing", "Jank", "Idle", "Lost" and so on.
    Tone stateTone = Tone::Normal;
    bool isOrdinary = true; ///< The state is not worth a mention.
};

Moment momentAt(const app::Review& review, Nanos time);

/// "Cursor 3:25.417".
QString cursorText(Nanos time);

/// For the status bar: "Cursor 3:25.417 · frame 11,208 · 83.4 ms · Jank · 31 fps · 4 janks".
QString cursorLine(const app::Review& review, Nanos time);

} // namespace framelens::ui
