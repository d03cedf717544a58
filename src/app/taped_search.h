#pragma once

#include "framelens/app/scenes.h"
#include "src/app/frame_tape.h"

// Finding the scenes of a video whose frames are wanted again straight afterwards.
namespace framelens::app {

/// Decodes every frame once, onto `tape` while that lasts. Gives the trace, and the verified index
/// without its changes. Throws Error.
VideoAnalysis traceOntoTape(const std::filesystem::path& file, FrameTape& tape, const Task& task);

/// The scenes that a plain findScenesInFile() gives, by way of traceOntoTape().
FileFindings findScenesWhileTaping(const std::filesystem::path& file,
                                   const Annotations& annotations, FrameTape& tape,
                                   const Task& task);

} // namespace framelens::app
