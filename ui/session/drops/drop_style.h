#pragma once

#include "framelens/app/drops.h"

#include <QColor>
#include <QString>

namespace framelens::ui {

/// Amber until it is judged. The colour never stands without the verdict's word.
QColor dropColor(DropVerdict verdict);

/// "3:12 – 3:41 · Boss".
QString dropTitle(const app::Drop& drop);

/// "6.9 s lost · worst 83 ms".
QString dropFigures(const app::Drop& drop);

/// All that is known of it, for a tooltip.
QString dropTip(const app::Drop& drop);

} // namespace framelens::ui
