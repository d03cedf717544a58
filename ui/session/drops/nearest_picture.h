#pragma once

#include "ui/session/pictures/session_pictures.h"

namespace framelens::ui {

/// The picture that stands for a moment, and how well it does.
struct NearestPicture {
    TimedPicture picture;
    Nanos moment{};
    bool isFar = false; ///< It may well show something else.

    /// "12.0 s earlier".
    QString distance() const;
    /// Short enough to stand under the picture.
    QString caption() const;
    QString description() const;
};

/// `subject` is the drop or range that holds `moment`; a picture taken during it is never far.
std::optional<NearestPicture> nearestPicture(const Session& session, Nanos moment,
                                             TimeRange subject);

} // namespace framelens::ui
