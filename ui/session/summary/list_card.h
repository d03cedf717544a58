#pragma once

#include "ui/widgets/card.h"

#include <QList>

namespace framelens::ui {

struct ListLine {
    QString name;
    QString value;
    QString unit;
    QString explanation; ///< Shown on hover.
};

enum class ListStyle {
    Text,   ///< Values start in one column.
    Numbers ///< Values end in one column, before their units.
};

/// A titled card of names and values.
Card* listCard(const QString& title, const QList<ListLine>& lines, ListStyle style);

} // namespace framelens::ui
