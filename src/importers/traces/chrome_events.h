#pragma once

#include "framelens/core/picture.h"
#include "src/importers/json/json_document.h"
#include "src/importers/traces/chrome_frames.h"

#include <utility>

namespace framelens::importers {

struct ChromeProcess {
    std::string name; ///< "Renderer", "Browser"
    std::string host; ///< Of the last page that it showed. No other part of an address is kept.
    std::map<std::int64_t, LayerTreeEvents> layerTrees;
};

/// What FrameLens uses of a Chrome trace, on the trace's clock.
struct ChromeEvents {
    std::optional<Nanos> start; ///< The earliest timestamp that is not 0.
    std::map<std::int64_t, ChromeProcess> processes;
    std::string host;                                 ///< Of the last top-level page.
    std::vector<std::pair<Nanos, Bytes>> screenshots; ///< In order of time.
    std::size_t damagedScreenshots = 0;
};

ChromeEvents readChromeEvents(JsonValue events, const Task& task);

} // namespace framelens::importers
