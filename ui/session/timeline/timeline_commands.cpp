#include "ui/session/timeline/timeline_commands.h"

#include "ui/session/markers/marker_editor.h"
#include "ui/session/pictures/session_pictures.h"
#include "ui/session/timeline/navigation.h"
#include "ui/state/session_state.h"

namespace framelens::ui {

std::vector<TimelineCommand> timelineCommands(SessionState& state, MarkerEditor& editor) {
    using enum Command;
    using enum Direction;
    static constexpr double zoomStep = 0.7;
    static constexpr std::chrono::seconds second(1);
    Viewport& view = state.view();
    const auto hasLog = [&state] { return state.review().timeline != nullptr; };
    const auto hasTime = [&view] { return !view.span().empty(); };
    const auto hasPictures = [&state, hasTime] {
        return hasTime() && pictureSource(state.session());
    };
    const auto hasSelection = [&view] { return view.selection().has_value(); };
    const auto hasMarker = [&editor] { return editor.current().has_value(); };
    const auto name = [&editor] { editor.nameSelection(); };
    const auto step = [&state](Direction direction) {
        stepFrame(state.view(), *state.review().timeline->stream, direction);
    };
    return {
        {ZoomIn, [&view] { view.zoom(zoomStep, view.cursor()); }, hasTime},
        {ZoomOut, [&view] { view.zoom(1 / zoomStep, view.cursor()); }, hasTime},
        {PanLeft, [&view] { panStep(view, Back); }, hasTime},
        {PanRight, [&view] { panStep(view, Forward); }, hasTime},
        {Fit, [&view] { view.setVisible(view.span()); }, hasTime},
        {PreviousFrame, [step] { step(Back); }, hasLog},
        {NextFrame, [step] { step(Forward); }, hasLog},
        {BackOneSecond, [&view] { goTo(view, view.cursor() - second); }, hasTime},
        {ForwardOneSecond, [&view] { goTo(view, view.cursor() + second); }, hasTime},
        {GoToStart, [&view] { goTo(view, view.span().start); }, hasTime},
        {GoToEnd, [&view] { goTo(view, view.span().end); }, hasTime},
        {MarkStart, [&view] { markStart(view); }, hasTime},
        {MarkEnd, [&view] { markEnd(view); }, hasTime},
        {Rotate, [&view] { view.rotate(); }, hasPictures},
        {NameSelection, name, hasSelection},
        {Save, name, hasSelection},
        {Rename, name, hasMarker},
        {Exclude, [&editor] { editor.toggleExcluded(); }, hasSelection},
        {Delete, [&editor] { editor.removeCurrent(); }, hasMarker},
        {ClearSelection, [&view] { view.setSelection({}); }, hasSelection},
    };
}

} // namespace framelens::ui
