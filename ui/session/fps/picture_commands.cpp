#include "ui/session/fps/picture_commands.h"

#include "ui/session/fps/align_dialog.h"
#include "ui/session/fps/cursor_picture.h"
#include "ui/session/fps/cursor_readout.h"
#include "ui/session/fps/picture_strip.h"
#include "ui/session/fps/session_pictures.h"
#include "ui/state/workbench.h"

namespace framelens::ui {

std::vector<PictureCommand> pictureCommands(QWidget& pane, Workbench& workbench) {
    SessionState& state = workbench.session();
    auto* picture = pane.findChild<CursorPicture*>();
    SessionPlayer& player = picture->player();
    auto* strip = pane.findChild<PictureStrip*>();

    const auto hasTimeline = [&state] { return !state.view().span().empty(); };
    const auto hasPictures = [&state, hasTimeline] {
        return hasTimeline() && pictureSource(state.session()).has_value();
    };
    const auto canAlign = [&state, hasTimeline] {
        return hasTimeline() && state.session().capture &&
               pictureSource(state.session()) == PictureLoader::Source::Video;
    };
    const auto canFold = [&state, strip, hasTimeline] {
        return strip != nullptr && hasTimeline() &&
               pictureSource(state.session()) == PictureLoader::Source::Screenshots;
    };
    const auto canRead = [&state, hasPictures] {
        return CursorReadout::suits(state) && hasPictures();
    };
    const auto align = [&pane, &workbench, &player] {
        player.pause();
        askToAlignVideo(pane, workbench);
    };
    using enum Command;
    return {
        {Play, [&player] { player.toggle(); }, hasPictures},
        {PlaySlower, [&player] { player.setSlowdown(player.slowdown() * 2); }, hasPictures},
        {PlayFaster, [&player] { player.setSlowdown(player.slowdown() / 2); }, hasPictures},
        {AlignVideo, align, canAlign},
        {MoveVideoEarlier, [&state] { nudgeVideo(state, -1); }, canAlign},
        {MoveVideoLater, [&state] { nudgeVideo(state, 1); }, canAlign},
        {FoldScreenshots, [strip] { strip->toggleFolding(); }, canFold},
        {ToggleReadout, [picture] { picture->toggleReadout(); }, canRead},
    };
}

} // namespace framelens::ui
