#pragma once

#include <QStringList>

namespace framelens::ui {

/// Each long name cut to the part in which the long names differ, with a little on either side; if
/// none differs, to its beginning. Recorders put the moment in the middle of a name, just where
/// eliding would take it out.
QStringList shortNames(QStringList names);

} // namespace framelens::ui
