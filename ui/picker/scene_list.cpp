#include "ui/picker/scene_list.h"

#include "ui/picker/picker.h"
#include "ui/picker/scene_row.h"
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
    setUpForSceneRows(*this);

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
    const auto explain = [this] {
        setAccessibleDescription(whyEmpty());
        viewport()->update();
    };
    connect(&picker.workbench.finder(), &SceneFinder::remarksChanged, this, explain);
    connect(&picker.workbench.analyser(), &VideoAnalyser::foldingChanged, this, explain);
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
    setRowCount(*this, static_cast<int>(scenes.size()));
    for (int row = 0; row < count(); ++row) {
        item(row)->setFlags(item(row)->flags() | Qt::ItemIsEditable);
        const Scene& scene = scenes[row];
        SceneRow{toQt(scene.name), &scene, statusText(scene)}.describe(*item(row));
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

QString SceneList::whyEmpty() const {
    const QString whyNone = m_picker.workbench.finder().remarks().whyNone;
    if (!whyNone.isEmpty()) {
        return tr("Nothing is proposed. %1\n\nMark a scene with I and O.").arg(whyNone);
    }
    return m_picker.workbench.analyser().folding()
               ? tr("None yet. Press P to have scenes proposed, or mark one with I and O.")
               : tr("None yet. Scenes are proposed once the video is analysed, and you can mark "
                    "one with I and O.");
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
        painter.drawText(viewport()->rect(), Qt::TextWordWrap, whyEmpty());
    }
}

} // namespace framelens::ui
