#pragma once

#include "ui/state/commands.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace framelens::ui {

class Label;
class Pane;
class ResultCard;
class SceneList;
struct Picker;

/// The pane's right column: the result, and under it this recording's scenes, the scene's runs or
/// its load metrics.
class SceneColumn : public QWidget {
    Q_OBJECT

public:
    /// The buttons run `pane`'s commands.
    SceneColumn(Picker& picker, Pane& pane);

    /// Opens the selected scene's name for typing.
    void rename();
    /// Includes an excluded scene again; for any other, asks why it is to be excluded.
    void toggleExclusion();
    /// Enables the buttons whose commands are possible, and shows the list that is wanted.
    void refresh();

private:
    QWidget* makeSwitch();
    void showSceneChoice();
    void fillSearchRows();
    QPushButton* makeTab(const QString& name, bool showsRuns);
    QToolButton* commandButton(Command command, const QString& icon, const QString& name);
    void attach(QAbstractButton* button, Command command);

    Picker& m_picker;
    Pane& m_pane;
    ResultCard* m_result;
    SceneList* m_scenes;
    QStackedWidget* m_lists;
    QPushButton* m_scenesTab;
    QPushButton* m_runsTab;
    QWidget* m_switch = nullptr;
    QComboBox* m_sceneChoice;
    QWidget* m_searchButtons;
    QWidget* m_search;
    Label* m_searchProgress;
    QList<std::pair<QWidget*, Command>> m_buttons;
};

} // namespace framelens::ui
