#pragma once

#include "framelens/vision/scene_search.h"
#include "framelens/vision/trace.h"

#include <optional>
#include <span>
#include <vector>

// How far glimpses are from one another, in luma levels averaged over the cells that count.
namespace framelens::vision::likeness {

using Cells = std::vector<std::uint8_t>;
/// One distance for each frame of a recording.
using Curve = std::vector<double>;

/// Distances under this are no difference at all; a touch dot is about ten times as much.
inline constexpr double negligible = 0.003;

/// Whether two pictures have nearly one shape, so that their cells can be matched.
bool isSameShape(Size a, Size b);

Size glimpseSizeOf(const Recording& recording);
Cells resampled(const Glimpse& glimpse, Size size);
Glimpse glimpseOf(const Picture& picture);

/// The cells that count: the areas' choice, less a phone's status bar unless an area is watched.
Cells maskOf(const Recording& recording, Size size);

/// Whether two values of a cell differ by more than encoder noise.
bool differs(std::uint8_t a, std::uint8_t b);

double distance(const Cells& a, const Cells& b, const Cells& mask);

/// The distance of every frame from each of `pictures`.
std::vector<Curve> curvesOf(const Recording& recording, std::span<const Cells> pictures,
                            const Cells& mask, const Task& task);

/// Frames `first` to `last`, both included.
struct Stretch {
    FrameNumber first = 0;
    FrameNumber last = 0;
};

/// The longest stretches in which every frame is marked.
std::vector<Stretch> stretchesOf(const std::vector<bool>& marks);

double lowestIn(const Curve& curve, Stretch stretch);

/// The first frame of the stretch that is as near as it gets. `lastStep` is how far the frame
/// before should still be, if that is known.
FrameNumber arrivalIn(const Curve& curve, Stretch stretch, double lastStep);

/// Real time from one frame to another.
Nanos timeBetween(const Recording& recording, FrameNumber from, FrameNumber to);

/// Lowers the confidence to at most `limit`; the gravest doubt gives the reason.
void doubt(Proposal& proposal, double limit, const std::string& reason);

} // namespace framelens::vision::likeness
