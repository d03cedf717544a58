#pragma once

#include "framelens/app/drops.h"

#include <QColor>
#include <QString>

namespace framelens::ui {

/// Amber until it is judged. The colour never stands without the verdict's word.
QColor dropColor(DropVerdict verdict);

/// "Drop 2 at 3:25.417".
QString dropName(const app::Drop& drop);

/// "3:12 – 3:41 · Boss".
QString dropTitle(const app::Drop& drop);

/// "6.9 s lost · worst 83 ms".
QString dropFigures(const app::Drop& drop);

/// All that is known of it, for a tooltip.
QString dropTip(const app::Drop& drop, const QString& picture = {});

} // namespace framelens::ui
