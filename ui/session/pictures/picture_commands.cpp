#include "ui/session/pictures/picture_commands.h"

#include "ui/session/pictures/align_dialog.h"
#include "ui/session/pictures/cursor_picture.h"
#include "ui/session/pictures/cursor_readout.h"
#include "ui/session/pictures/picture_panel.h"
#include "ui/session/pictures/picture_strip.h"
#include "ui/session/pictures/session_pictures.h"
#include "ui/state/workbench.h"

namespace framelens::ui {

std::vector<TimelineCommand> pictureCommands(Workbench& workbench, PicturePanel& panel,
                                             PictureStrip& strip) {
    SessionState& state = workbench.session();
    SessionPlayer& player = panel.picture().player();
    const auto hasPictures = [&state] { return pictureSource(state.session()).has_value(); };
    const auto canAlign = [&state] {
        return state.session().capture &&
               pictureSource(state.session()) == PictureLoader::Source::Video;
    };
    const auto canFold = [&state] {
        return pictureSource(state.session()) == PictureLoader::Source::Screenshots;
    };
    const auto canRead = [&state] { return CursorReadout::suits(state); };
    const auto align = [&panel, &workbench, &player] {
        player.pause();
        askToAlignVideo(panel, workbench);
    };
    using enum Command;
    return {
        {Play, [&player] { player.toggle(); }, hasPictures},
        {PlaySlower, [&player] { player.setSlowdown(player.slowdown() * 2); }, hasPictures},
        {PlayFaster, [&player] { player.setSlowdown(player.slowdown() / 2); }, hasPictures},
        {AlignVideo, align, canAlign},
        {MoveVideoEarlier, [&state] { nudgeVideo(state, -1); }, canAlign},
        {MoveVideoLater, [&state] { nudgeVideo(state, 1); }, canAlign},
        {FoldScreenshots, [&strip] { strip.toggleFolding(); }, canFold},
        {ToggleReadout, [&panel] { panel.readout().toggle(); }, canRead},
    };
}

} // namespace framelens::ui
