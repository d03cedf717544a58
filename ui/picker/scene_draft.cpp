#include "ui/picker/scene_draft.h"

#include "framelens/app/scenes.h"

#include <algorithm>

namespace framelens::ui {

SceneDraft::SceneDraft(const Scene& scene)
    : m_start(scene.startFrame), m_end(scene.endFrame), m_name(scene.name) {}

std::optional<FrameNumber> SceneDraft::frame(Mark mark) const {
    return mark == Mark::Start ? m_start : m_end;
}

const Scene* SceneDraft::sceneIn(std::span<const Scene> scenes) const {
    return m_name ? sceneNamed(scenes, *m_name) : nullptr;
}

std::optional<SceneDraft> SceneDraft::marked(Mark mark, FrameNumber frame) const {
    SceneDraft next = *this;
    (mark == Mark::Start ? next.m_start : next.m_end) = frame;
    if (next.isComplete() && *next.m_end < *next.m_start) {
        return std::nullopt;
    }
    return next;
}

SceneDraft SceneDraft::following(std::span<const Scene> before,
                                 std::span<const Scene> after) const {
    if (!m_name) {
        return *this;
    }
    if (const Scene* scene = sceneIn(after)) {
        return SceneDraft(*scene);
    }
    const auto renamed = std::ranges::find_if(after, [&](const Scene& scene) {
        return scene.startFrame == m_start && scene.endFrame == m_end &&
               !sceneNamed(before, scene.name);
    });
    return renamed == after.end() ? SceneDraft() : SceneDraft(*renamed);
}

SceneDraft SceneDraft::renumbered(const VideoIndex& before, const VideoIndex& after) const {
    SceneDraft next = *this;
    for (std::optional<FrameNumber>* frame : {&next.m_start, &next.m_end}) {
        if (*frame) {
            *frame = sameFrame(**frame, before, after);
        }
    }
    return next;
}

const Scene* sceneNamed(std::span<const Scene> scenes, std::string_view name) {
    const auto found = std::ranges::find(scenes, name, &Scene::name);
    return found == scenes.end() ? nullptr : &*found;
}

std::string freeSceneName(std::span<const Scene> scenes) {
    for (int number = static_cast<int>(scenes.size()) + 1;; ++number) {
        std::string name = app::plainSceneName(number);
        if (!sceneNamed(scenes, name)) {
            return name;
        }
    }
}

FrameNumber sameFrame(FrameNumber frame, const VideoIndex& before, const VideoIndex& after) {
    frame = std::min(frame, before.frameCount() - 1);
    if (before.stamps == after.stamps) {
        return frame;
    }
    const auto found = std::ranges::find(after.stamps, before.stamps.at(frame));
    return found == after.stamps.end() ? after.frameAt(before.times.at(frame))
                                       : static_cast<FrameNumber>(found - after.stamps.begin());
}

} // namespace framelens::ui
