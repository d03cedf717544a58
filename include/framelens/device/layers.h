#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// How to ask a phone for frames, and which of an app's layers to ask about.
namespace framelens::device {

inline constexpr std::string_view layerListCommand = "dumpsys SurfaceFlinger --list";
std::string latencyCommand(std::string_view layer);
std::string framestatsCommand(std::string_view package);

/// Whether the layer is this very package's, and not one that the system draws around it.
bool mayDrawFor(std::string_view layer, std::string_view package);

bool isSurfaceView(std::string_view layer);

struct LayerActivity {
    std::string name;
    int freshFrames = 0;
    bool hasFrames = false; ///< Of any age.
};

/// An advancing SurfaceView first, then by fresh frames.
void rankLayers(std::vector<LayerActivity>& layers);

/// The layer to record after `current`; empty if there is none. A `pin` limits the choice to names
/// that hold it, where a layer's number counts only as long as that layer exists.
///
/// A SurfaceView is kept while it exists, since leaving it for an overlay would hide a freeze.
std::string chooseLayer(std::span<const LayerActivity> ranked, std::string_view current,
                        std::string_view pin);

} // namespace framelens::device
