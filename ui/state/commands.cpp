#include "ui/state/commands.h"

#include <QObject>

namespace framelens::ui {
namespace {

using enum Command;
using enum Menu;

QString tr(const char* text) {
    return QObject::tr(text);
}

QList<CommandInfo> viewCommands() {
    return {
        {ZoomIn, View, tr("Zoom in"), {Qt::Key_W}, true},
        {ZoomOut, View, tr("Zoom out"), {Qt::Key_S}},
        {PanLeft, View, tr("Pan left"), {Qt::Key_A}},
        {PanRight, View, tr("Pan right"), {Qt::Key_D}},
        {Fit, View, tr("Fit"), {Qt::Key_F}},
        {Rotate, View, tr("Rotate the picture"), {Qt::Key_R}, true},
        {ToggleBlock, View, tr("Open or fold this block"), {Qt::Key_B}},
        {ToggleDifference, View, tr("Show what changed"), {Qt::Key_C}},
        {ToggleLoad, View, tr("Show or hide the load"), {Qt::Key_L}},
        {FoldScreenshots, View, tr("Fold or unfold still screenshots"), {Qt::Key_U}},
        {ToggleReadout, View, tr("Show or hide the readout"), {Qt::Key_H}},
        {ChooseCounters, View, tr("Choose the counters…"), {Qt::CTRL | Qt::Key_K}},
    };
}

QList<CommandInfo> goCommands() {
    return {
        {PreviousFrame, Go, tr("Previous frame"), {Qt::Key_Left, Qt::Key_Comma}},
        {NextFrame, Go, tr("Next frame"), {Qt::Key_Right, Qt::Key_Period}},
        {PreviousKeptFrame, Go, tr("Previous kept frame"), {Qt::SHIFT | Qt::Key_Left}},
        {NextKeptFrame, Go, tr("Next kept frame"), {Qt::SHIFT | Qt::Key_Right}},
        {BackOneSecond, Go, tr("Back one second"), {Qt::Key_PageUp}, true},
        {ForwardOneSecond, Go, tr("Forward one second"), {Qt::Key_PageDown}},
        {GoToStart, Go, tr("To the start"), {Qt::Key_Home}},
        {GoToEnd, Go, tr("To the end"), {Qt::Key_End}},
        {Play, Go, tr("Play or pause"), {Qt::Key_Space}, true},
        {PlaySlower, Go, tr("Play slower"), {Qt::Key_BracketLeft}},
        {PlayFaster, Go, tr("Play faster"), {Qt::Key_BracketRight}},
        {NextDrop, Go, tr("Next drop"), {Qt::Key_N}, true},
        {PreviousDrop, Go, tr("Previous drop"), {Qt::SHIFT | Qt::Key_N}},
        {NextRun, Go, tr("Next run to review"), {Qt::Key_N}, true},
        {PreviousRun, Go, tr("Previous run"), {Qt::SHIFT | Qt::Key_N}},
    };
}

QList<CommandInfo> markCommands() {
    return {
        {MarkStart, Mark, tr("Start here"), {Qt::Key_I}},
        {MarkEnd, Mark, tr("End here"), {Qt::Key_O}},
        {Save, Mark, tr("Save the marker or scene"), {Qt::Key_Return, Qt::Key_Enter}},
        {ClearSelection, Mark, tr("Clear the selection"), {Qt::Key_Escape}},
        {NameSelection, Mark, tr("Name the selection"), {Qt::Key_M}, true},
        {Exclude, Mark, tr("Exclude or include the selection"), {Qt::Key_X}},
        {ExportRange,
         Mark,
         tr("Export a bundle of the selection or drop…"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_B}},
        {NewScene, Mark, tr("New scene"), {Qt::CTRL | Qt::Key_N}},
        {Rename, Mark, tr("Rename the marker or scene"), {Qt::Key_F2}, true},
        {Delete, Mark, tr("Delete the marker or scene"), {Qt::Key_Delete}},
        {CallBug, Mark, tr("This drop is a bug"), {Qt::Key_1}, true},
        {CallExpected, Mark, tr("This drop is expected"), {Qt::Key_2}},
        {CallUnsure, Mark, tr("Unsure of this drop"), {Qt::Key_3}},
        {NoteDrop, Mark, tr("Write a note on this drop"), {Qt::Key_Return, Qt::Key_Enter}},
        {DrawIgnoredArea, Mark, tr("Draw an area to ignore"), {Qt::Key_G}, true},
        {DrawWatchedArea, Mark, tr("Draw an area to watch"), {Qt::SHIFT | Qt::Key_G}},
        {ClearAreas, Mark, tr("Remove all areas"), {}},
    };
}

QList<CommandInfo> sessionCommands() {
    return {
        {CopyBugReport,
         Session,
         tr("Copy for a bug report"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
         true},
        {ShowDefinitions,
         Session,
         tr("Why does my other tool disagree?"),
         {Qt::CTRL | Qt::Key_D},
         true},
        {Propose, Session, tr("Propose scenes"), {Qt::Key_P}, true},
        {ApplyToAll, Session, tr("Find this scene in all runs"), {Qt::CTRL | Qt::Key_L}},
        {FindByEndImage, Session, tr("Find scenes that end in a picture…"), {}},
        {ShowRunSheet, Session, tr("Show all runs on one sheet…"), {Qt::SHIFT | Qt::Key_V}},
        {SaveSceneFile, Session, tr("Save this scene for the command line…"), {}},
        {SetCaptureRate, Session, tr("Slow-motion capture rate…"), {}},
        {AlignVideo, Session, tr("Line up the video with this moment…"), {Qt::Key_L}, true},
        {MoveVideoEarlier,
         Session,
         tr("Move the video a frame earlier"),
         {Qt::CTRL | Qt::Key_Left}},
        {MoveVideoLater, Session, tr("Move the video a frame later"), {Qt::CTRL | Qt::Key_Right}},
        {RelinkVideo, Session, tr("Relink the video…"), {}, true},
        {SaveFrame, Session, tr("Save this frame as PNG…"), {Qt::CTRL | Qt::Key_S}},
        {CopyFrameMd5, Session, tr("Copy this frame’s MD5"), {}},
    };
}

QList<CommandInfo> compareCommands() {
    return {
        {ChooseBaseline, Compare, tr("Choose the baseline…"), {Qt::SHIFT | Qt::Key_B}},
        {ChooseCandidate, Compare, tr("Choose the candidate…"), {Qt::SHIFT | Qt::Key_C}},
        {AddSide, Compare, tr("Add a side…"), {Qt::SHIFT | Qt::Key_A}},
        {SwapSides, Compare, tr("Swap baseline and candidate"), {Qt::SHIFT | Qt::Key_S}},
        {NextCandidate, Compare, tr("Show the next candidate"), {Qt::Key_K}},
        {ResetSides,
         Compare,
         tr("Compare with the previous or pinned version"),
         {Qt::SHIFT | Qt::Key_P}},
        {ToggleOverlay, Compare, tr("Overlay or stack the charts"), {Qt::Key_V}, true},
        {CopyTable, Compare, tr("Copy the table"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, true},
        {CheckRules, Compare, tr("Check against rules…"), {Qt::CTRL | Qt::Key_R}},
    };
}

} // namespace

QList<CommandInfo> paneCommands() {
    return viewCommands() + goCommands() + markCommands() + sessionCommands() + compareCommands();
}

} // namespace framelens::ui
