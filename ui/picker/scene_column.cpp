#include "ui/picker/scene_column.h"

#include "ui/picker/analysis_card.h"
#include "ui/picker/load/load_panel.h"
#include "ui/picker/picker.h"
#include "ui/picker/result_card.h"
#include "ui/picker/runs/runs_panel.h"
#include "ui/picker/scene_list.h"
#include "ui/picker/small_controls.h"
#include "ui/state/pane.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace framelens::ui {
namespace {

QHBoxLayout* rowIn(QWidget* widget) {
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(theme::grid / 2);
    return row;
}

QString withCount(const QString& title, std::size_t count) {
    return count > 0 ? QString("%1 (%2)").arg(title).arg(count) : title;
}

} // namespace

SceneColumn::SceneColumn(Picker& picker, Pane& pane)
    : m_picker(picker),
      m_pane(pane),
      m_result(new ResultCard(picker)),
      m_scenes(new SceneList(picker)),
      m_lists(new PageStack),
      m_scenesTab(makeTab("showScenes", false)),
      m_runsTab(makeTab("showRuns", true)),
      m_sceneChoice(new QComboBox),
      m_searchButtons(new QWidget),
      m_search(new QWidget),
      m_searchProgress(new Label({}, theme::TextSize::Small)) {
    m_lists->addWidget(m_scenes);
    m_lists->addWidget(new RunsPanel(picker));
    m_lists->addWidget(new LoadPanel(picker.load, pane));
    m_lists->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    fillSearchRows();
    m_switch = makeSwitch();
    m_sceneChoice->setObjectName("sceneChoice");
    m_sceneChoice->setAccessibleName(tr("Scene"));
    m_sceneChoice->setPlaceholderText(tr("Choose a scene"));
    m_sceneChoice->setFocusPolicy(Qt::TabFocus);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::grid);
    column->addWidget(m_result);
    column->addWidget(m_switch);
    column->addWidget(m_sceneChoice);
    column->addWidget(m_lists, 1);
    column->addWidget(new AnalysisCard(picker.workbench.analyser()));
    column->addWidget(m_searchButtons);
    column->addWidget(m_search);

    connect(m_sceneChoice, &QComboBox::activated, &picker.editor,
            [&editor = picker.editor](int row) { editor.select(editor.scenes().at(row)); });
    connect(&picker.load, &LoadState::changed, this, &SceneColumn::refresh);
    connect(&picker.review, &RunReview::changed, this, &SceneColumn::refresh);
    connect(&picker.workbench.finder(), &SceneFinder::advanced, this, &SceneColumn::refresh);
}

void SceneColumn::rename() {
    if (m_picker.load.isShown()) {
        m_picker.load.setShown(false);
    }
    m_picker.review.setActive(false);
    m_scenes->rename();
}

void SceneColumn::toggleExclusion() {
    m_result->toggleExclusion();
}

void SceneColumn::refresh() {
    const RunReview& review = m_picker.review;
    const bool showsLoad = m_picker.load.isShown();
    m_result->setVisible(!m_picker.load.isFilmstrip());
    m_switch->setVisible(!showsLoad);
    showSceneChoice();
    const int page = showsLoad ? 2 : review.isActive() ? 1 : 0;
    QWidget* focused = window()->focusWidget();
    if (page != m_lists->currentIndex() && m_lists->isAncestorOf(focused)) {
        giveKeysBack(*focused); // Or the stack would pass the focus to a button.
    }
    m_lists->setCurrentIndex(page);
    m_scenesTab->setChecked(!review.isActive());
    m_scenesTab->setText(withCount(tr("Scenes"), m_picker.editor.scenes().size()));
    m_runsTab->setChecked(review.isActive());
    m_runsTab->setText(withCount(tr("Runs"), review.runs().size()));

    const SceneFinder& finder = m_picker.workbench.finder();
    m_searchButtons->setVisible(!finder.isSearchingBatch() && !showsLoad);
    m_search->setVisible(finder.isSearchingBatch());
    m_searchProgress->setText(finder.batchProgress());
    for (const auto& [widget, command] : m_buttons) {
        widget->setEnabled(m_pane.can(command));
    }
}

void SceneColumn::showSceneChoice() {
    const SceneEditor& editor = m_picker.editor;
    QStringList names;
    for (const Scene& scene : editor.scenes()) {
        names << toQt(scene.name);
    }
    m_sceneChoice->clear();
    m_sceneChoice->addItems(names);
    m_sceneChoice->setCurrentIndex(
        editor.selected() ? static_cast<int>(editor.selected() - editor.scenes().data()) : -1);
    m_sceneChoice->setVisible(m_picker.load.isShown() &&
                              names.size() > (editor.selected() ? 1 : 0));
}

QWidget* SceneColumn::makeSwitch() {
    auto* made = new QWidget;
    QHBoxLayout* row = rowIn(made);
    row->addWidget(m_scenesTab);
    row->addWidget(m_runsTab);
    row->addStretch();
    row->addWidget(commandButton(Command::Rename, "edit", tr("Rename the scene (F2)")));
    row->addWidget(commandButton(Command::Delete, "trash", tr("Delete the scene (Delete)")));
    row->addWidget(commandButton(Command::NewScene, "plus", tr("New scene (Ctrl+N)")));
    return made;
}

void SceneColumn::fillSearchRows() {
    QPushButton* propose =
        smallButton("propose", tr("Propose"),
                    tr("Looks for taps and launches in this recording again (P). What you have "
                       "confirmed or excluded stays."));
    QPushButton* exclude = smallButton(
        "exclude", tr("Exclude"), tr("Leaves this run out of the figures, or takes it back (X)."));
    QPushButton* findAll =
        smallButton("findInAllRuns", tr("Find in all runs"),
                    tr("Confirms this scene, and finds it in every recording of the same app, "
                       "device and scenario (Ctrl+L)."));
    attach(propose, Command::Propose);
    attach(exclude, Command::Exclude);
    attach(findAll, Command::ApplyToAll);
    connect(&m_picker.editor, &SceneEditor::changed, exclude, [this, exclude] {
        exclude->setText(m_picker.editor.selectedIs(SceneStatus::Excluded) ? tr("Include")
                                                                           : tr("Exclude"));
    });
    QHBoxLayout* buttons = rowIn(m_searchButtons);
    buttons->addWidget(propose);
    buttons->addWidget(exclude);
    buttons->addWidget(findAll, 1);

    QPushButton* cancel =
        smallButton("cancelSearch", tr("Cancel"), tr("The runs found so far stay."));
    connect(cancel, &QPushButton::clicked, &m_picker.workbench.finder(), &SceneFinder::cancel);
    QHBoxLayout* progress = rowIn(m_search);
    progress->addWidget(m_searchProgress, 1);
    progress->addWidget(cancel);
}

QPushButton* SceneColumn::makeTab(const QString& name, bool showsRuns) {
    QPushButton* tab = toggleButton(name, {},
                                    showsRuns ? tr("Runs of this scene, in every recording of the "
                                                   "same app, device and scenario (N)")
                                              : tr("The scenes of this recording"));
    connect(tab, &QPushButton::clicked, this,
            [this, showsRuns] { m_picker.review.setActive(showsRuns); });
    return tab;
}

QToolButton* SceneColumn::commandButton(Command command, const QString& icon, const QString& name) {
    QToolButton* made = iconButton(icon, name);
    made->setObjectName(icon + "-button");
    attach(made, command);
    return made;
}

void SceneColumn::attach(QAbstractButton* button, Command command) {
    connect(button, &QAbstractButton::clicked, this, [this, command] { m_pane.run(command); });
    m_buttons.append({button, command});
}

} // namespace framelens::ui
