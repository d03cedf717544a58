#pragma once

#include "framelens/app/runs.h"
#include "ui/picker/runs/run_thumbnails.h"
#include "ui/picker/scene_row.h"

#include <QStyledItemDelegate>

namespace framelens::ui {

struct Picker;

/// Shows runs as the items of a list, each with its first and last picture.
class RunDelegate : public QStyledItemDelegate {
public:
    enum class Form { Row, Tile };

    /// Becomes the list's delegate. `runs` must outlive the list.
    RunDelegate(QListWidget& list, Form form, Picker& picker, const std::vector<app::Run>& runs);

    /// Gives the list an item for each run. Call it whenever the runs have changed.
    void refresh();

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    /// Without its pictures.
    SceneRow rowOf(const app::Run& run) const;

    QListWidget& m_list;
    Form m_form;
    Picker& m_picker;
    const std::vector<app::Run>& m_runs;
    QStringList m_shortTitles;
    mutable RunThumbnails m_thumbnails;
};

} // namespace framelens::ui
