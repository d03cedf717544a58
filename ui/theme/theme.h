#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

// The one source of colours, fonts, spacing and icons. A widget that paints itself reads these in
// each paint; one that keeps a copy renews it on QEvent::StyleChange.
namespace framelens::ui::theme {

enum class Scheme { Dark, Light };

struct Colors {
    QColor window;  ///< Behind the panes.
    QColor surface; ///< Cards, the sidebar and the bars.
    QColor raised;  ///< Hovered rows, badges.
    QColor line;    ///< Borders and grids.
    QColor text;
    QColor dim; ///< Captions and units.
    QColor accent;
    QColor onAccent;
    QColor selected;    ///< The background of what is chosen.
    QColor good;        ///< Also a scene's start.
    QColor warning;     ///< Janks and warnings only.
    QColor warningFill; ///< For areas: an amber that is dark enough for text looks brown.
    QColor bad;         ///< Severe janks and errors only.
    QColor second;      ///< Beside the accent: a scene's end, every other marker.
};

/// Sets the application's palette, font and style sheet.
void apply(Scheme scheme);
Scheme scheme();
const Colors& colors();

QColor withAlpha(QColor color, double alpha);

enum class TextSize { Small, Body, Large };

QFont font(TextSize size, QFont::Weight weight = QFont::Normal);

/// Spacing comes in multiples of this.
inline constexpr int grid = 8;
inline constexpr int cornerRadius = 8;

/// resources/icons/<name>.svg in one of the theme's colours. It follows a change of theme.
QIcon icon(const QString& name, QColor Colors::* color = &Colors::dim);

} // namespace framelens::ui::theme
