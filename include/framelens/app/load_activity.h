#pragma once

#include "framelens/core/figures.h"

#include <functional>
#include <optional>

// The load metrics that come from the rest of a session folder.
namespace framelens::app {

/// The SSIM of the pictures on screen at two moments, each in real time since the load's start.
/// Calls come in rising order of time.
using PictureSimilarity = std::function<double(Nanos earlier, Nanos later)>;

/// Adds layout load, render complete, CPU stable and render after download to `load`, each with
/// its resolution, as far as the session has their inputs. `range` is in session time.
void addActivityMetrics(SceneLoad& load, const Session& session, TimeRange range,
                        const PictureSimilarity& similarity);

/// Why a load of this session lacks a metric, and what would give it; a whole sentence.
std::string whyLoadLacks(const Session& session, std::string_view key);

/// What is drawn under a filmstrip, in session time. Each is empty without its input.
struct LoadTracks {
    Series layoutNodes;
    Series cpuPercent;
    Series receivedBytesPerSecond; ///< Each value holds until the next.
};

LoadTracks loadTracksOf(const Session& session);

} // namespace framelens::app
