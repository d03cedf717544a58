#pragma once

#include "ui/picker/load/load_state.h"
#include "ui/picker/picker_pictures.h"
#include "ui/picker/runs/run_review.h"
#include "ui/picker/scene_editor.h"
#include "ui/picker/viewing/area_editor.h"
#include "ui/picker/viewing/magnifier.h"
#include "ui/picker/viewing/playback.h"
#include "ui/picker/viewing/restless_areas.h"
#include "ui/state/workbench.h"

namespace framelens::ui {

/// The state that the response-time pane's widgets watch. It outlives them.
struct Picker {
    explicit Picker(Workbench& bench)
        : workbench(bench),
          editor(bench.session()),
          review(bench, editor),
          pictures(bench, editor) {}

    Viewport& view() const { return workbench.view(); }

    /// Null without a video.
    const VideoIndex* index() const {
        const auto& video = workbench.session().session().video;
        return video ? &video->index : nullptr;
    }

    Workbench& workbench;
    SceneEditor editor;
    RunReview review;
    PickerPictures pictures;
    RestlessAreas restless;
    Magnifier magnifier;
    AreaEditor areas{workbench.session()};
    Playback playback{workbench.session(), editor, pictures};
    LoadState load{workbench, editor};
};

} // namespace framelens::ui
