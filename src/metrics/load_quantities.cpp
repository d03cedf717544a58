#include "framelens/metrics/load_quantities.h"

namespace framelens::metrics {
namespace {

Quantity timing(std::string_view key, const char* label, const char* explanation) {
    return {.key = std::string(key),
            .label = label,
            .unit = "ms",
            .better = Better::Lower,
            .ofScene = true,
            .explanation = explanation,
            .ofLoad = true};
}

Quantity score(std::string_view key, const char* label, const char* explanation) {
    Quantity quantity = timing(key, label, explanation);
    quantity.unit.clear();
    quantity.decimals = 1;
    quantity.better = Better::Higher;
    return quantity;
}

} // namespace

const std::vector<Quantity>& loadQuantities() {
    static const std::vector<Quantity> all{
        timing(speedIndexKey, "Speed Index",
               "The area above the curve of visual progress: the mean time at which the "
               "picture's colours arrive."),
        timing(perceptualSpeedIndexKey, "Perceptual Speed Index",
               "The time of the first change, plus each later interval weighted by how unlike "
               "the last picture it looks (1 − SSIM). It notices content that moves."),
        timing(firstPaintKey, "First paint",
               "The first picture that differs from the start by more than encoder noise."),
        timing(lastChangeKey, "Last change",
               "The last picture that differs from the one before by more than encoder noise."),
        timing(visuallyCompleteKey, "Visually complete",
               "The first picture at 100% visual progress."),
        timing(layoutLoadKey, "Layout load",
               "The first layout dump from which the number of nodes stays the same five times "
               "in a row."),
        timing(renderCompleteKey, "Render complete",
               "Of pictures taken every 100 ms up to the layout load, the last that has an SSIM "
               "under 0.90 against the one before."),
        timing(cpuStableKey, "CPU stable",
               "The first moment after the CPU's peak from which it stays for a second within 10 "
               "points of its level before the start."),
        timing(renderAfterDownloadKey, "Render after download",
               "From the end of the last download to render complete."),
        score(performanceScoreKey, "Performance Score",
              "From 0 to 100: 0.6 of Speed Index and 0.1 each of first paint, layout load, CPU "
              "stable and render after download, each as 100 minus its percentile in a population "
              "of runs."),
        score(partialScoreKey, "Partial score",
              "As the Performance Score, with the weights shared among the parts that were "
              "measured.")};
    return all;
}

} // namespace framelens::metrics
