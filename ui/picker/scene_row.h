#pragma once

#include "ui/picker/picker_text.h"

#include <QImage>

#include <array>

class QListWidget;
class QListWidgetItem;
class QStyleOptionViewItem;

// What the list of scenes and the list of runs have in common.
namespace framelens::ui {

/// A scene's first and last picture, its title, its time and its status. A proposal has a dashed
/// outline, and an excluded scene is faded with its time struck out.
struct SceneRow {
    static constexpr int height = 54;

    QString title;
    const Scene* scene = nullptr; ///< Null for a recording that lacks the scene.
    StatusText status;
    std::array<QImage, 2> pictures;
    QSizeF shape; ///< Of the pictures, as turned.
    int quarterTurns = 0;

    void paint(QPainter& painter, const QStyleOptionViewItem& option) const;
    /// The same as an upright tile, with larger pictures above fewer words.
    void paintTile(QPainter& painter, const QStyleOptionViewItem& option) const;
    static QSize tileSize(QSizeF shape);
    QRect titleRect(const QRect& row) const;
    /// Sets the item's text, its tooltip and what a screen reader says.
    void describe(QListWidgetItem& item) const;
};

void setUpForSceneRows(QListWidget& list);
void setRowCount(QListWidget& list, int count);

} // namespace framelens::ui
