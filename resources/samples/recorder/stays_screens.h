#pragma once

#include <QImage>
#include <QJsonObject>
#include <QWidget>

#include <functional>

// Tarnstay's screens, as trees of widgets, and what its server holds. Each function adds its
// widgets to `parent` and shows them.
namespace samples {

/// The featured stay is the first, and the cards are the rest.
inline constexpr int stayCount = 5;

using Painting = std::function<void(QPainter&, QRectF area)>;

QWidget* addView(QWidget* parent, const char* name, QRect area, Painting painting = {});

QWidget* addLauncher(QWidget* parent);
QWidget* addSplash(QWidget* parent);

/// The title, the search box and the tabs.
QWidget* addHome(QWidget* parent);

/// Grey shapes in place of the featured stay and the cards.
QWidget* addSkeleton(QWidget* home);

void addStay(QWidget* home, int index, const QJsonObject& stay, const QImage& photo);

/// Writes stays.json, and each photo as small-N.jpg and full-N.jpg.
bool writeServerFiles(const QString& folder);

} // namespace samples
