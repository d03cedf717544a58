#include "framelens/device/layers.h"

#include "framelens/device/adb.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace framelens::device {
namespace {

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != text.npos;
}

bool isInPackageName(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '.';
}

bool isAdvancingSurface(const LayerActivity& layer) {
    constexpr int advancing = 3;
    return isSurfaceView(layer.name) && layer.freshFrames >= advancing;
}

/// Without what changes when a layer or window is made anew.
std::string_view lastingPart(std::string_view name) {
    name = name.substr(0, name.find_last_of("#@"));
    const std::size_t space = name.find_first_not_of("0123456789abcdef");
    constexpr std::size_t shortestPrefix = 5;
    const bool hasPrefix = space != name.npos && space >= shortestPrefix && name[space] == ' ';
    return hasPrefix ? name.substr(space + 1) : name;
}

std::vector<LayerActivity> pinnedAmong(std::span<const LayerActivity> layers,
                                       std::string_view pin) {
    std::vector<LayerActivity> found;
    const auto collect = [&](const auto& matches) {
        if (found.empty()) {
            std::ranges::copy_if(layers, std::back_inserter(found), matches, &LayerActivity::name);
        }
    };
    collect([&](std::string_view name) { return name == pin; });
    collect([&](std::string_view name) { return holds(name, pin); });
    collect([&](std::string_view name) { return lastingPart(name) == lastingPart(pin); });
    return found;
}

} // namespace

std::string latencyCommand(std::string_view layer) {
    return "dumpsys SurfaceFlinger --latency " + shellWord(layer);
}

std::string framestatsCommand(std::string_view package) {
    return "dumpsys gfxinfo " + shellWord(package) + " framestats";
}

bool mayDrawFor(std::string_view layer, std::string_view package) {
    constexpr auto systemsOwn = std::to_array<std::string_view>(
        {"Background for ", "Bounds for ", "Splash Screen ", "ActivityRecord{", "AppWindowToken{",
         "ActivityRecordInputSink ", "animation-leash"});
    if (std::ranges::any_of(systemsOwn, [&](auto mark) { return holds(layer, mark); })) {
        return false;
    }
    for (std::size_t at = layer.find(package); at != layer.npos; at = layer.find(package, at + 1)) {
        const std::size_t end = at + package.size();
        if ((at == 0 || !isInPackageName(layer[at - 1])) &&
            (end == layer.size() || !isInPackageName(layer[end]))) {
            return true;
        }
    }
    return false;
}

bool isSurfaceView(std::string_view layer) {
    return holds(layer, "SurfaceView[") || holds(layer, "SurfaceView - ");
}

void rankLayers(std::vector<LayerActivity>& layers) {
    std::ranges::stable_sort(layers, std::greater{}, [](const LayerActivity& layer) {
        return std::tuple(isAdvancingSurface(layer), layer.freshFrames, layer.hasFrames);
    });
}

std::string chooseLayer(std::span<const LayerActivity> ranked, std::string_view current,
                        std::string_view pin) {
    const std::vector<LayerActivity> allowed = pinnedAmong(ranked, pin);
    if (allowed.empty()) {
        return {};
    }
    const LayerActivity& best = allowed.front();
    const auto kept = std::ranges::find(allowed, current, &LayerActivity::name);
    if (kept == allowed.end()) {
        return best.freshFrames > 0 || (best.hasFrames && !pin.empty()) ? best.name : "";
    }
    const bool isStill = kept->freshFrames == 0;
    const bool givesWay = isSurfaceView(current)
                              ? isStill && isAdvancingSurface(best)
                              : isAdvancingSurface(best) || (isStill && best.freshFrames > 0);
    return givesWay ? best.name : kept->name;
}

} // namespace framelens::device
