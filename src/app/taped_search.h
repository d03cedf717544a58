#pragma once

#include "framelens/app/scenes.h"
#include "src/app/frame_tape.h"
#include "src/app/marked_load.h"

// Finding the scenes of a video whose frames are wanted again straight afterwards.
namespace framelens::app {

/// Decodes every frame once, onto `tape` while that lasts. Gives the trace, and the verified index
/// without its changes. A recording that opens with a marker goes to `follower` instead, if there
/// is one, and gives the index alone. Throws Error.
VideoAnalysis traceOntoTape(const std::filesystem::path& file, FrameTape& tape,
                            MarkerFollower* follower, const Task& task);

/// The scenes that a plain findScenesInFile() gives, from the trace of that file.
FileFindings findScenesInTrace(const std::filesystem::path& file, const Annotations& annotations,
                               VideoAnalysis traced, const Task& task);

} // namespace framelens::app
