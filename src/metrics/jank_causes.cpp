#include "framelens/metrics/jank_causes.h"

#include <algorithm>
#include <array>

namespace framelens::metrics {
namespace {

struct Kind {
    std::uint32_t bits;
    std::string_view key;
    std::string_view text;
};

/// FrameTimelineEvent.JankType of Perfetto, with those that say most first.
constexpr auto kinds = std::to_array<Kind>({
    {0x40, "app_deadline_missed", "app missed its deadline"},
    {0x10, "sf_cpu_deadline_missed", "compositor late on the CPU"},
    {0x20, "sf_gpu_deadline_missed", "compositor late on the GPU"},
    {0x8, "display_hal", "display driver late"},
    {0x2, "sf_scheduling", "compositor woke off schedule"},
    {0x4, "prediction_error", "refresh time mispredicted"},
    {0x80, "buffer_stuffing", "app's frames queued up"},
    {0x200, "sf_stuffing", "compositor's frames queued up"},
    {0x400, "dropped", "frame dropped"},
    {0x800, "non_animating", "not animating"},
    {0x1000, "app_resynced_jitter", "app shifted its frame's time"},
    {0x2000, "display_not_on", "display not on"},
    {0x4000, "display_mode_change", "display changing mode"},
    {0x8000, "display_power_mode_change", "display changing power mode"},
    {0xffff0100, "unknown", "unknown cause"},
});

} // namespace

std::vector<JankCause> jankCausesIn(std::span<const std::uint32_t> masks) {
    std::vector<JankCause> causes;
    for (const Kind& kind : kinds) {
        const auto frames = std::ranges::count_if(
            masks, [&](std::uint32_t mask) { return (mask & kind.bits) != 0; });
        if (frames > 0) {
            causes.push_back({kind.key, kind.text, static_cast<std::size_t>(frames)});
        }
    }
    std::ranges::stable_sort(causes, std::greater{}, &JankCause::frames);
    return causes;
}

} // namespace framelens::metrics
