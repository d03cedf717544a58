#include "ui/picker/viewing/viewing_commands.h"

#include "ui/picker/picker.h"

namespace framelens::ui {

std::vector<ViewingCommand> viewingCommands(Picker& picker) {
    Magnifier& magnifier = picker.magnifier;
    Playback& playback = picker.playback;
    AreaEditor& areas = picker.areas;
    PickerPictures& pictures = picker.pictures;

    const auto hasVideo = [&picker] { return picker.index() != nullptr; };
    const auto isZoomed = [&] { return magnifier.isZoomed(); };
    const auto zoom = [&](double steps) {
        return [&, steps] { magnifier.zoom(steps, magnifier.visible().center()); };
    };
    // By a share of the view's width, however the picture is turned.
    const auto pan = [&](double share) {
        return [&, share] {
            const QTransform toPicture =
                magnifier.placement({0, 0, 1, 1}, picker.view().quarterTurns()).inverted();
            magnifier.pan(toPicture.map(QPointF(share, 0)) - toPicture.map(QPointF()));
        };
    };
    using enum Command;
    return {
        {ZoomIn, zoom(1), hasVideo},
        {ZoomOut, zoom(-1), isZoomed},
        {PanLeft, pan(-0.2), isZoomed},
        {PanRight, pan(0.2), isZoomed},
        {Fit, [&] { magnifier.fit(); }, isZoomed},
        {Play, [&] { playback.toggle(); }, hasVideo},
        {PlaySlower, [&] { playback.setSlowdown(playback.slowdown() * 2); }, hasVideo},
        {PlayFaster, [&] { playback.setSlowdown(playback.slowdown() / 2); }, hasVideo},
        {ToggleDifference, [&] { pictures.showDifference(!pictures.showsDifference()); }, hasVideo},
        {DrawIgnoredArea, [&] { areas.toggleDrawing(Area::Kind::Ignore); }, hasVideo},
        {DrawWatchedArea, [&] { areas.toggleDrawing(Area::Kind::Watch); }, hasVideo},
        {ClearAreas, [&] { areas.clear(); }, [&] { return !areas.areas().empty(); }},
    };
}

} // namespace framelens::ui
