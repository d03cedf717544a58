#include "ui/compare/verdict_style.h"

#include "ui/theme/theme.h"

namespace framelens::ui {

using app::Verdict;

QColor verdictColor(Verdict verdict) {
    const theme::Colors& colors = theme::colors();
    if (verdict == Verdict::Worse) {
        return colors.bad;
    }
    return verdict == Verdict::Better ? colors.good : colors.dim;
}

bool isDoubted(const app::Row& row) {
    return row.couldBeChance || !row.caveat.empty();
}

QString withShape(const QString& text, Verdict verdict, bool isInDoubt) {
    if (verdict == Verdict::Worse) {
        return (isInDoubt ? "△ " : "▲ ") + text;
    }
    if (verdict == Verdict::Better) {
        return (isInDoubt ? "▽ " : "▼ ") + text;
    }
    return text;
}

} // namespace framelens::ui
