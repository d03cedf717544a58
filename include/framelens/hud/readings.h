#pragma once

#include <optional>

namespace framelens::hud {

/// The digits of a HUD. A reading that is not known is empty, never 0. Later releases may add
/// members at the end.
struct Readings {
    std::optional<double> maxFps;        ///< 1 / `frameMs`, capped at the refresh rate.
    std::optional<double> presentedFps;  ///< Frames a second since the digits last changed.
    std::optional<double> frameMs;       ///< Mean draw time since the digits last changed.
    std::optional<double> p95Ms;         ///< Nearest-rank P95 of the retained frames.
    std::optional<double> dropPct;       ///< Share of the retained frames over the budget.
    std::optional<double> invalidations; ///< Mean separate areas repainted in a frame.
    std::optional<double> gpuPct;
    std::optional<double> cpuPct;   ///< 100 is one core.
    std::optional<double> memoryMb; ///< Of 1024 × 1024 bytes.
};

} // namespace framelens::hud
