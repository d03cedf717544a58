#include "ui/picker/runs/run_list.h"

#include "ui/picker/picker.h"
#include "ui/picker/scene_row.h"
#include "ui/widgets/qt_text.h"

#include <QStyledItemDelegate>

namespace framelens::ui {
namespace {

/// "5.2 · run-03 · #2".
QString titleOf(const app::Run& run) {
    const std::string_view name = run.scene ? run.scene->name : std::string_view();
    const QString repeat = toQt(name.substr(baseNameOf(name).size())).trimmed();
    return dotted({toQt(run.version), toQt(run.sessionName), repeat});
}

/// Without its pictures.
SceneRow rowOf(const app::Run& run, const Picker& picker) {
    return {.title = titleOf(run),
            .scene = run.scene ? &*run.scene : nullptr,
            .status = run.scene ? statusText(*run.scene)
                                : missingText(picker.workbench.finder().isAwaited(run.session)),
            .shape = picker.pictures.shape(),
            .quarterTurns = picker.view().quarterTurns()};
}

class RunRowDelegate : public QStyledItemDelegate {
public:
    RunRowDelegate(Picker& picker, RunThumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate(parent), m_picker(picker), m_thumbnails(thumbnails) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {0, SceneRow::height};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const app::Run& run = m_picker.review.runs().at(index.row());
        SceneRow row = rowOf(run, m_picker);
        if (run.scene) {
            row.pictures = {m_thumbnails.picture(run.session, run.scene->startFrame),
                            m_thumbnails.picture(run.session, run.scene->endFrame)};
        }
        row.paint(*painter, option);
    }

private:
    Picker& m_picker;
    RunThumbnails& m_thumbnails;
};

} // namespace

RunList::RunList(Picker& picker) : m_picker(picker), m_thumbnails(picker.workbench) {
    setObjectName("runList");
    setAccessibleName(tr("Runs of this scene"));
    setItemDelegate(new RunRowDelegate(picker, m_thumbnails, this));
    setUpForSceneRows(*this);
    setFocusPolicy(Qt::NoFocus);

    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { m_picker.review.open(index.row()); });
    connect(&picker.review, &RunReview::changed, this, &RunList::refresh);
    connect(&m_thumbnails, &RunThumbnails::changed, viewport(), qOverload<>(&QWidget::update));
    refresh();
}

void RunList::refresh() {
    const std::vector<app::Run>& runs = m_picker.review.runs();
    setRowCount(*this, static_cast<int>(runs.size()));
    for (int row = 0; row < count(); ++row) {
        rowOf(runs[row], m_picker).describe(*item(row));
    }
    const std::optional<int> row = m_picker.review.current();
    clearSelection();
    if (row) {
        item(*row)->setSelected(true);
    }
    if (std::exchange(m_followed, row) != row) {
        showCurrent();
    }
    viewport()->update();
}

void RunList::showCurrent() {
    if (m_followed) {
        scrollToItem(item(*m_followed), PositionAtCenter);
    }
}

void RunList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    showCurrent();
}

} // namespace framelens::ui
