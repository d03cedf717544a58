#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>

namespace framelens::ui {

/// What a key or menu entry asks of the pane on show. Each pane binds those that it understands.
enum class Command {
    ZoomIn,
    ZoomOut,
    PanLeft,
    PanRight,
    Fit,
    Rotate,
    PreviousFrame,
    NextFrame,
    PreviousKeptFrame,
    NextKeptFrame,
    BackOneSecond,
    ForwardOneSecond,
    GoToStart,
    GoToEnd,
    MarkStart,
    MarkEnd,
    Save,
    NameSelection,
    Exclude,
    NewScene,
    Rename,
    Delete,
    ClearSelection,
    ToggleBlock,
    Play,
    PlaySlower,
    PlayFaster,
    ToggleDifference,
    DrawIgnoredArea,
    DrawWatchedArea,
    ClearAreas,
    Propose,
    ApplyToAll,
    FindByEndImage,
    ShowRunSheet,
    SaveSceneFile,
    NextRun,
    PreviousRun,
    SetCaptureRate,
    RelinkVideo,
    SaveFrame,
    CopyFrameMd5,
    ChooseBaseline,
    ChooseCandidate,
    AddSide,
    NextCandidate,
    ResetSides,
    SwapSides,
    ToggleOverlay,
    CopyTable,
    CheckRules,
    NextDrop,
    PreviousDrop,
    CallBug,
    CallExpected,
    CallUnsure,
    NoteDrop,
    CopyBugReport,
    ExportRange,
    AlignVideo,
    MoveVideoEarlier,
    MoveVideoLater,
    FoldScreenshots,
    ShowDefinitions,
    ChooseCounters,
    ToggleLoad,
    ShowRanking,
    ToggleReadout,
    EditDetails, ///< The window switches to the Summary for it, so it is in no pane's menu.
};

enum class Menu { View, Go, Mark, Session, Compare };

struct CommandInfo {
    Command command;
    Menu menu;
    QString text;
    QList<QKeySequence> keys;
    bool startsGroup = false;
};

/// In the order of the menus.
QList<CommandInfo> paneCommands();

} // namespace framelens::ui
