#include "ui/picker/scene_row_delegate.h"

#include "ui/picker/picker.h"
#include "ui/picker/scene_row.h"
#include "ui/widgets/qt_text.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace framelens::ui {

SceneRowDelegate::SceneRowDelegate(Picker& picker, QObject* parent)
    : QStyledItemDelegate(parent), m_picker(picker) {}

QSize SceneRowDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const {
    return {0, SceneRow::height};
}

void SceneRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const {
    const Scene& scene = m_picker.editor.scenes().at(index.row());
    const PickerPictures& pictures = m_picker.pictures;
    const SceneRow row{
        .title = toQt(scene.name),
        .scene = &scene,
        .status = statusText(scene),
        .pictures = {pictures.thumbnail(scene.startFrame), pictures.thumbnail(scene.endFrame)},
        .shape = pictures.shape(),
        .quarterTurns = m_picker.view().quarterTurns()};
    row.paint(*painter, option);
}

void SceneRowDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                            const QModelIndex&) const {
    const SceneRow row{.shape = m_picker.pictures.shape()};
    editor->setGeometry(row.titleRect(option.rect).adjusted(-4, -2, 4, 2));
}

void SceneRowDelegate::setModelData(QWidget* editor, QAbstractItemModel*,
                                    const QModelIndex&) const {
    m_picker.editor.renameSelected(static_cast<QLineEdit*>(editor)->text());
}

bool SceneRowDelegate::eventFilter(QObject* editor, QEvent* event) {
    // Enter is also one of the pane's keys, and would finish the scene instead of its name.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            event->accept();
            return true;
        }
    }
    return QStyledItemDelegate::eventFilter(editor, event);
}

} // namespace framelens::ui
