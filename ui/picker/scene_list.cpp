#include "ui/picker/scene_list.h"

#include "ui/picker/picker.h"
#include "ui/picker/scene_row_delegate.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace framelens::ui {

SceneList::SceneList(Picker& picker) : m_picker(picker) {
    setObjectName("sceneList");
    setAccessibleName(tr("Scenes"));
    setItemDelegate(new SceneRowDelegate(picker, this));
    setEditTriggers(DoubleClicked);
    setUniformItemSizes(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    // Not the current row, which the focus alone can move.
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_refreshing) {
            selectRow(selectedItems().isEmpty() ? -1 : row(selectedItems().front()));
        }
    });
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { selectRow(index.row()); });
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&picker.editor, &SceneEditor::changed, this, &SceneList::refresh);
    connect(&picker.pictures, &PickerPictures::thumbnailLoaded, viewport(), repaint);
    connect(&picker.view(), &Viewport::rotated, viewport(), repaint);
    refresh();
}

void SceneList::rename() {
    if (!selectedItems().isEmpty()) {
        editItem(selectedItems().front());
    }
}

void SceneList::refresh() {
    const QScopedValueRollback refreshing(m_refreshing, true);
    const std::vector<Scene>& scenes = m_picker.editor.scenes();
    while (count() > std::ssize(scenes)) {
        delete takeItem(count() - 1);
    }
    while (count() < std::ssize(scenes)) {
        auto* added = new QListWidgetItem(this);
        added->setFlags(added->flags() | Qt::ItemIsEditable);
    }
    for (int row = 0; row < count(); ++row) {
        item(row)->setText(toQt(scenes[row].name));
        item(row)->setToolTip(plainTip(item(row)->text()));
    }
    if (const Scene* selected = m_picker.editor.selected()) {
        setCurrentRow(static_cast<int>(selected - scenes.data()),
                      QItemSelectionModel::ClearAndSelect);
    } else {
        clearSelection();
    }
    viewport()->update();
}

void SceneList::selectRow(int row) {
    if (row < 0) {
        m_picker.editor.startNew();
    } else {
        m_picker.editor.select(m_picker.editor.scenes().at(row));
    }
}

void SceneList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    std::vector<FrameNumber> inView;
    for (int row = 0; row < count(); ++row) {
        if (visualItemRect(item(row)).intersects(viewport()->rect())) {
            const Scene& scene = m_picker.editor.scenes().at(row);
            inView.insert(inView.end(), {scene.startFrame, scene.endFrame});
        }
    }
    m_picker.pictures.wantThumbnails(PickerPictures::Viewer::SceneList, std::move(inView));

    if (count() == 0) {
        QPainter painter(viewport());
        painter.setFont(theme::font(theme::TextSize::Small));
        painter.setPen(theme::colors().dim);
        painter.drawText(viewport()->rect(), Qt::TextWordWrap,
                         tr("None yet. A scene is saved as soon as it has a start and an end."));
    }
}

} // namespace framelens::ui
