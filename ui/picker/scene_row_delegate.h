#pragma once

#include <QStyledItemDelegate>

namespace framelens::ui {

struct Picker;

/// Paints row N as the picker's scene N, and renames the selected one through the picker.
class SceneRowDelegate : public QStyledItemDelegate {
public:
    SceneRowDelegate(Picker& picker, QObject* parent);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    Picker& m_picker;
};

} // namespace framelens::ui
