#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// The lines of `dumpsys SurfaceFlinger --list`.
namespace framelens::importers {

/// Whether a line among other text is a layer's: it ends in "#number", or wraps such a name.
bool looksLikeLayer(std::string_view line);

/// The name that `--latency` takes: the line itself or, from Android 15, what it wraps. None for a
/// wrapper of unknown shape.
std::optional<std::string> layerNameIn(std::string_view line);

/// The layer most likely to hold a game's or a video's frames, if any is a SurfaceView.
std::optional<std::string> likeliestSurface(std::span<const std::string> names);

} // namespace framelens::importers
