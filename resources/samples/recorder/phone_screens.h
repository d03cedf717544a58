#pragma once

#include <QPainter>

// What the phone shows on the way from its launcher to Fellwalk's list of walks.
namespace samples {

inline constexpr QRectF phoneScreen{0, 0, 360, 780};

/// Fellwalk's icon in the launcher.
QRectF appIcon();

QRectF tarnstayIcon();

void drawSystemBars(QPainter& painter, QColor colour);

void drawLauncher(QPainter& painter);

/// The splash screen, growing out of the icon as `opened` goes from 0 to 1.
void drawSplash(QPainter& painter, double opened);

void drawSpinner(QPainter& painter, double seconds);

/// The list, with skeletons in place of the cards after the first `loadedCards`.
void drawWalks(QPainter& painter, int loadedCards);

} // namespace samples
