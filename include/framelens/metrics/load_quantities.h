#pragma once

#include "framelens/metrics/quantity.h"

namespace framelens::metrics {

inline constexpr std::string_view speedIndexKey = "speed_index_ms";
inline constexpr std::string_view perceptualSpeedIndexKey = "perceptual_speed_index_ms";
inline constexpr std::string_view firstPaintKey = "first_paint_ms";
inline constexpr std::string_view lastChangeKey = "last_change_ms";
inline constexpr std::string_view visuallyCompleteKey = "visually_complete_ms";
inline constexpr std::string_view layoutLoadKey = "layout_load_ms";
inline constexpr std::string_view renderCompleteKey = "render_complete_ms";
inline constexpr std::string_view cpuStableKey = "cpu_stable_ms";
inline constexpr std::string_view renderAfterDownloadKey = "render_after_download_ms";
inline constexpr std::string_view performanceScoreKey = "performance_score";
inline constexpr std::string_view partialScoreKey = "partial_score";

/// In the order of the keys above.
const std::vector<Quantity>& loadQuantities();

} // namespace framelens::metrics
