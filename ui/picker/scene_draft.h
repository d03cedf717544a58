#pragma once

#include "framelens/core/annotations.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace framelens::ui {

enum class Mark { Start, End };

/// The marks that the keys set: those of a saved scene, or of a new one that lacks one or both.
class SceneDraft {
public:
    SceneDraft() = default;
    explicit SceneDraft(const Scene& scene);

    std::optional<FrameNumber> frame(Mark mark) const;
    bool isEmpty() const { return !m_start && !m_end; }
    bool isComplete() const { return m_start && m_end; }

    /// The saved scene that this stands for, or null.
    const Scene* sceneIn(std::span<const Scene> scenes) const;

    /// The draft with one mark set; none if its end would then come before its start.
    std::optional<SceneDraft> marked(Mark mark, FrameNumber frame) const;

    /// The draft after the scenes changed under it, as by an undo. It follows its scene through a
    /// move or a new name, and is empty if the scene has gone.
    SceneDraft following(std::span<const Scene> before, std::span<const Scene> after) const;

    /// The draft on the same pictures after an analysis corrected the index.
    SceneDraft renumbered(const VideoIndex& before, const VideoIndex& after) const;

    bool operator==(const SceneDraft&) const = default;

private:
    std::optional<FrameNumber> m_start;
    std::optional<FrameNumber> m_end;
    std::optional<std::string> m_name; ///< None until it is saved.
};

const Scene* sceneNamed(std::span<const Scene> scenes, std::string_view name);

/// "Scene 3": numbered after those that there are, and not taken.
std::string freeSceneName(std::span<const Scene> scenes);

/// The number in `after` of the picture that is `frame` in `before`.
FrameNumber sameFrame(FrameNumber frame, const VideoIndex& before, const VideoIndex& after);

} // namespace framelens::ui
