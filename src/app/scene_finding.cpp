#include "framelens/app/edit.h"
#include "framelens/app/scenes.h"
#include "framelens/app/video.h"
#include "framelens/core/scene_timing.h"
#include "framelens/vision/scene_search.h"
#include "framelens/vision/trace.h"
#include "src/app/marked_load.h"
#include "src/app/saving.h"
#include "src/app/taped_search.h"

#include <algorithm>

namespace framelens::app {
namespace {

/// A session whose video has a verified index, and the trace that goes with it.
struct Traced {
    Session session;
    Bytes trace;

    /// `areas` must outlive the result.
    vision::Recording recording(std::span<const Area> areas,
                                std::optional<double> captureHz) const {
        const VideoIndex& index = session.video->index;
        return {index, trace, areas, timeScaleOf(index, captureHz)};
    }
};

Traced loadTraced(store::Library& library, SessionId id, const Task& task) {
    // The trace is read first: once there is one, the index no longer changes.
    Traced traced{.trace = library.trace(id)};
    traced.session = library.reload({.id = id});
    const Video& video = videoOf(traced.session);
    if (!vision::isCurrentTrace(traced.trace)) {
        requireVideoFile(video);
        VideoAnalysis analysis =
            analyseVideo(video.path, {.thumbnails = true, .trace = true}, task);
        requireVideoFile(video); // It may have been overwritten meanwhile.
        saveAnalysis(library, id, analysis);
        traced = {library.reload({.id = id}), std::move(analysis.trace)};
    }
    return traced;
}

std::vector<Area> joined(std::vector<Area> areas, const std::vector<Area>& more) {
    areas.insert(areas.end(), more.begin(), more.end());
    return areas;
}

/// A search with its example at hand.
class Finder {
public:
    Finder(const SceneSearch& search, store::Library* library, const Task& task)
        : m_search(search) {
        if (search.like) {
            Traced source = loadTraced(*library, search.like->session, task);
            Scene scene = sceneNamed(source.session.annotations, search.like->name);
            m_example = Example{std::move(source), std::move(scene)};
        }
    }

    /// What the finds are runs of; none for a plain search, whose finds are different scenes.
    std::optional<std::string> baseName() const {
        if (m_example) {
            return std::string(baseNameOf(m_example->scene.name));
        }
        if (!m_search.name.empty()) {
            return std::string(baseNameOf(m_search.name));
        }
        return m_search.endImage ? std::optional<std::string>("Scene") : std::nullopt;
    }

    /// A recording that states no rate, and that nobody has timed, is taken to be filmed like the
    /// example.
    std::optional<double> captureHz(const Annotations& target, const VideoIndex& index) const {
        if (m_search.captureHz) {
            return m_search.captureHz;
        }
        const bool inherits = m_example && !target.captureHz && !index.captureHz &&
                              std::ranges::none_of(target.scenes, isDecided);
        return inherits ? m_example->source.session.annotations.captureHz : target.captureHz;
    }

    /// Those that apply besides a session's own.
    std::vector<Area> addedAreas(const Annotations& target) const {
        return m_example && target.areas.empty() ? exampleAreas() : m_search.areas;
    }

    SceneFindings find(const Traced& target, const Task& task) const {
        const Annotations& annotations = target.session.annotations;
        const std::vector<Area> areas = joined(annotations.areas, addedAreas(annotations));
        const std::optional<double> rate = captureHz(annotations, target.session.video->index);
        vision::Findings found =
            propose(*target.session.video, target.recording(areas, rate), task);

        SceneFindings findings{.restless = std::move(found.restless),
                               .whyNone = std::move(found.whyNone)};
        for (const vision::Proposal& proposal : found.proposals) {
            Scene& scene = findings.scenes.emplace_back(
                sceneBetween(*target.session.video, proposal.start, proposal.end, {}, rate));
            scene.firstChangeFrame = proposal.firstChange;
            scene.status = SceneStatus::Proposed;
            scene.confidence = proposal.confidence;
            scene.reason = proposal.reason;
            doubtBorrowedRate(scene, rate != annotations.captureHz && !m_search.captureHz);
        }
        name(findings, target.session.id);
        return findings;
    }

private:
    struct Example {
        Traced source;
        Scene scene;
    };

    /// The example's rate would make a clip that is not slow motion look several times too quick.
    void doubtBorrowedRate(Scene& scene, bool isBorrowed) const {
        if (isBorrowed && 2 * scene.responseTime() < m_example->scene.responseTime()) {
            scene.confidence = std::min(scene.confidence, 0.4);
            scene.reason = "It is far quicker than the example, whose capture rate it was given.";
        }
    }

    std::vector<Area> exampleAreas() const {
        return joined(m_example ? m_example->source.session.annotations.areas : std::vector<Area>{},
                      m_search.areas);
    }

    vision::Findings propose(const Video& video, const vision::Recording& recording,
                             const Task& task) const {
        if (m_example) {
            const std::vector<Area> areas = exampleAreas();
            const auto& [source, scene] = *m_example;
            return vision::findLike(recording,
                                    source.recording(areas, source.session.annotations.captureHz),
                                    scene.startFrame, scene.endFrame, task);
        }
        if (m_search.endImage) {
            return vision::findEndingIn(recording, *m_search.endImage, task);
        }
        if (std::optional<vision::Proposal> load = proposeMarkedLoad(video, recording, task)) {
            return {.proposals = {std::move(*load)}};
        }
        return vision::proposeScenes(recording, task);
    }

    void name(SceneFindings& findings, SessionId target) const {
        const std::optional<std::string> base = baseName();
        int place = 0;
        for (Scene& scene : findings.scenes) {
            ++place;
            scene.name = base ? runName(*base, place) : plainSceneName(place);
        }
        if (m_example && m_example->source.session.id == target) {
            makeRoomFor(m_example->scene, findings);
        }
    }

    /// In its own video the example stands for itself, and its repeats are named around it.
    static void makeRoomFor(const Scene& example, SceneFindings& findings) {
        Annotations both{.scenes = {example}};
        both.scenes.front().status = SceneStatus::Confirmed;
        mergeProposals(both, std::move(findings.scenes), true);
        std::erase_if(both.scenes, isDecided);
        if (!isDecided(example)) {
            putScene(both, example);
        }
        findings.scenes = std::move(both.scenes);
        if (findings.scenes.empty()) {
            findings.whyNone = "The example does not come again in its own recording.";
        }
    }

    const SceneSearch& m_search;
    std::optional<Example> m_example;
};

constexpr double exampleShare = 0.05;
constexpr double analysedShare = 0.9;

FileFindings findInAnalysis(const Finder& finder, const std::filesystem::path& file,
                            VideoAnalysis analysis, const Task& task) {
    Traced target{.trace = std::move(analysis.trace)};
    target.session.video = std::make_shared<const Video>(Video{file, {}, analysis.index});
    return {finder.find(target, task), std::move(analysis.index)};
}

} // namespace

SceneFindings findScenes(store::Library& library, SessionId id, const SceneSearch& search,
                         const Task& task) {
    const Finder finder(search, &library, task.part(0, exampleShare));
    return finder.find(loadTraced(library, id, task.part(exampleShare, analysedShare)),
                       task.part(analysedShare, 1));
}

FileFindings findScenesInFile(const std::filesystem::path& file, const SceneSearch& search,
                              store::Library* library, const Task& task) {
    const Finder finder(search, library, task.part(0, exampleShare));
    return findInAnalysis(
        finder, file, analyseVideo(file, {.trace = true}, task.part(exampleShare, analysedShare)),
        task.part(analysedShare, 1));
}

FileFindings findScenesInTrace(const std::filesystem::path& file, const Annotations& annotations,
                               VideoAnalysis traced, const Task& task) {
    const SceneSearch search{.areas = annotations.areas, .captureHz = annotations.captureHz};
    return findInAnalysis(Finder(search, nullptr, task), file, std::move(traced), task);
}

SceneFindings proposeAndSave(store::Library& library, SessionId id, const SceneSearch& search,
                             const Task& task) {
    const Finder finder(search, &library, task.part(0, exampleShare));
    const Traced target = loadTraced(library, id, task.part(exampleShare, analysedShare));
    const Session& session = target.session;
    SceneFindings findings = finder.find(target, task.part(analysedShare, 1));
    task.checkpoint();

    const std::optional<std::string> baseName = finder.baseName();
    const auto isOfSearch = [&](const Scene& scene) {
        return !isDecided(scene) && (!baseName || baseNameOf(scene.name) == *baseName);
    };
    const auto save = [&](Annotations& annotations) {
        annotations.areas = joined(annotations.areas, finder.addedAreas(session.annotations));
        // The last search's finds go even if nothing takes their place.
        std::erase_if(annotations.scenes, isOfSearch);
        mergeProposals(annotations, findings.scenes, baseName.has_value());
        if (!findings.scenes.empty() || search.captureHz) {
            const VideoIndex& index = session.video->index;
            setCaptureRate(annotations, index, finder.captureHz(annotations, index));
        }
    };
    // Pictures go first, so that whoever sees the new scenes can show them.
    trySaveThumbnails(library, session, findings.scenes);
    std::vector<Scene> saved = library.revise(id, save, summariserOf(session)).scenes;
    std::erase_if(saved, std::not_fn(isOfSearch));
    if (saved.empty() && !findings.scenes.empty()) {
        findings.whyNone = "All that was found has been confirmed or excluded already.";
    }
    findings.scenes = std::move(saved);
    return findings;
}

} // namespace framelens::app
