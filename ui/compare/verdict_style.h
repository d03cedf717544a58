#pragma once

#include "framelens/app/compare.h"

#include <QColor>
#include <QString>

// A verdict never rests on colour alone.
namespace framelens::ui {

QColor verdictColor(app::Verdict verdict);

/// It could be chance, or the sides are not like for like.
bool isDoubted(const app::Row& row);

/// `text` after "▲" for worse and "▼" for better; hollow if the verdict is in doubt.
QString withShape(const QString& text, app::Verdict verdict, bool isInDoubt = false);

} // namespace framelens::ui
