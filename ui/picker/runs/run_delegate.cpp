#include "ui/picker/runs/run_delegate.h"

#include "ui/picker/picker.h"
#include "ui/picker/runs/run_text.h"

#include <QListWidget>

namespace framelens::ui {

RunDelegate::RunDelegate(QListWidget& list, Form form, Picker& picker,
                         const std::vector<app::Run>& runs)
    : QStyledItemDelegate(&list),
      m_list(list),
      m_form(form),
      m_picker(picker),
      m_runs(runs),
      // Enough for screens at 2x.
      m_thumbnails(picker.workbench, form == Form::Row ? Size{96, 96} : Size{192, 192}) {
    list.setItemDelegate(this);
    setUpForSceneRows(list);
    connect(&m_thumbnails, &RunThumbnails::changed, list.viewport(), qOverload<>(&QWidget::update));
}

void RunDelegate::refresh() {
    m_shortTitles = shortRunTitles(m_runs);
    setRowCount(m_list, static_cast<int>(m_runs.size()));
    for (int row = 0; row < m_list.count(); ++row) {
        rowOf(m_runs[row]).describe(*m_list.item(row));
    }
    m_list.viewport()->update();
}

QSize RunDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const {
    if (m_form == Form::Row) {
        return {0, SceneRow::height};
    }
    // The tiles of a line share the room that is left over. The list keeps some for a scroll bar.
    const QSize least = SceneRow::tileSize(m_picker.pictures.shape());
    const int room =
        std::max(m_list.maximumViewportSize().width() - 2 * theme::grid, least.width());
    return {room / (room / least.width()), least.height()};
}

void RunDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const app::Run& run = m_runs.at(index.row());
    SceneRow row = rowOf(run);
    row.title = m_shortTitles.at(index.row());
    if (run.scene) {
        row.pictures = {m_thumbnails.picture(run.session, run.scene->startFrame),
                        m_thumbnails.picture(run.session, run.scene->endFrame)};
    }
    m_form == Form::Row ? row.paint(*painter, option) : row.paintTile(*painter, option);
}

SceneRow RunDelegate::rowOf(const app::Run& run) const {
    return {.title = runTitle(run),
            .scene = run.scene ? &*run.scene : nullptr,
            .status = run.scene ? statusText(*run.scene)
                                : missingText(m_picker.workbench.finder().isAwaited(run.session)),
            .shape = m_picker.pictures.shape(),
            .quarterTurns = m_picker.view().quarterTurns()};
}

} // namespace framelens::ui
