#include "framelens/app/load.h"

#include "framelens/app/ensure_load.h"
#include "framelens/store/bundle.h"
#include "src/app/load_figures.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace framelens::app {
namespace {

/// Raise it when a definition changes, so that saved loads are measured again.
constexpr int loadDefinitions = 2;

constexpr std::string_view traceFormat = "chrome-trace";
constexpr std::string_view filmstripFormat = "filmstrip";

std::vector<LoadSpan> spansOf(const Origin& origin, const Annotations& annotations, bool hasVideo,
                              int screenshots) {
    std::vector<LoadSpan> spans;
    if (hasVideo) {
        for (const Scene& scene : annotations.scenes) {
            spans.push_back({scene.name, scene.startFrame, scene.endFrame});
        }
    } else if ((origin.format == traceFormat || origin.format == filmstripFormat) &&
               screenshots > 0 &&
               std::ranges::count(origin.facts, store::excerptFact, &Fact::name) == 0) {
        spans.push_back({std::string(filmstripLoadName), 0, screenshots - 1});
    }
    return spans;
}

/// `current` if there is one. `open` is called only to measure; `unsaved` hears of a failed save.
SceneLoad savedOrMeasured(store::Library& library, const SceneLoad* current,
                          const std::function<const Session&()>& open, const LoadSpan& span,
                          const std::function<void(SceneLoad&, const Problem&)>& unsaved,
                          const Task& task) {
    if (current != nullptr) {
        return *current;
    }
    const Session& session = open();
    const auto screenshot = [&](std::size_t index) {
        return library.screenshot(session.id, index);
    };
    SceneLoad load = measureLoad({session, screenshot}, span, task);
    task.checkpoint();
    try {
        library.saveLoads(session.id, {&load, 1});
    } catch (const Error& failure) {
        unsaved(load, failure.problem());
    }
    return load;
}

} // namespace

FrameClock::FrameClock(const Session& session)
    : m_session(session),
      m_timeScale(session.video ? timeScaleOf(session.video->index, session.annotations.captureHz)
                                : 1) {}

Nanos FrameClock::timeOf(FrameNumber frame) const {
    if (frame == blankFrame) {
        return {};
    }
    if (!m_session.video) {
        return m_session.screenshotTimes.at(frame);
    }
    return m_session.annotations.videoOffset +
           fromSeconds(toSeconds(m_session.video->index.times.at(frame)) * m_timeScale);
}

Nanos sessionTimeOf(const Session& session, FrameNumber frame) {
    return FrameClock(session).timeOf(frame);
}

bool startsBlank(const Session& session, const LoadSpan& span) {
    return !session.video && session.origin.format == traceFormat && span.startFrame == 0 &&
           session.screenshotTimes.at(0) >= Nanos{};
}

TimeRange loadRangeOf(const Session& session, const LoadSpan& span) {
    const FrameClock clock(session);
    return {clock.timeOf(startsBlank(session, span) ? blankFrame : span.startFrame),
            clock.timeOf(span.endFrame)};
}

std::vector<LoadSpan> loadSpansOf(const Session& session) {
    return spansOf(session.origin, session.annotations, session.video != nullptr,
                   static_cast<int>(session.screenshotTimes.size()));
}

std::vector<LoadSpan> loadSpansOf(const SessionRecord& record) {
    return spansOf(record.origin, record.annotations, record.hasVideo, record.screenshots);
}

std::string loadBasisOf(const Annotations& annotations) {
    std::string basis =
        fmt::format("v{} offset {} rate {}", loadDefinitions, annotations.videoOffset.count(),
                    annotations.captureHz.value_or(0));
    std::vector<Area> areas = annotations.areas;
    std::ranges::sort(areas);
    areas.erase(std::unique(areas.begin(), areas.end()), areas.end());
    for (const Area& area : areas) {
        basis += fmt::format(" {} {},{},{},{}", area.kind == Area::Kind::Watch ? "watch" : "ignore",
                             area.x, area.y, area.width, area.height);
    }
    return basis;
}

const SceneLoad* currentLoad(std::span<const SceneLoad> loads, const Annotations& annotations,
                             const LoadSpan& span) {
    const std::string basis = loadBasisOf(annotations);
    const auto found = std::ranges::find_if(loads, [&](const SceneLoad& load) {
        return load.startFrame == span.startFrame && load.endFrame == span.endFrame &&
               load.basis == basis;
    });
    return found == loads.end() ? nullptr : &*found;
}

SceneLoad ensureLoad(store::Library& library, const Session& session, const LoadSpan& span,
                     const Task& task) {
    const std::vector<SceneLoad> saved = library.loads(session.id);
    return savedOrMeasured(
        library, currentLoad(saved, session.annotations, span),
        [&]() -> const Session& { return session; }, span,
        [](SceneLoad& load, const Problem& problem) {
            load.warnings.push_back("These figures were not saved. " + problem.text());
        },
        task);
}

std::vector<SceneLoad> ensureLoads(store::Library& library, SessionId id,
                                   std::vector<Problem>& problems, const Task& task) {
    const SessionRecord record = library.records({&id, 1}).front();
    const std::vector<LoadSpan> spans = loadSpansOf(record);
    const auto count = static_cast<double>(spans.size());
    std::optional<Session> session;
    const auto open = [&]() -> const Session& {
        if (!session) {
            session = library.load(id);
            session->annotations = record.annotations;
        }
        return *session;
    };
    std::vector<SceneLoad> loads;
    double done = 0;
    for (const LoadSpan& span : spans) {
        const Task step = task.part(done / count, (done + 1) / count);
        ++done;
        const auto report = [&](Problem problem, std::string_view what) {
            problem.cause = fmt::format("The load of \"{}\" in session {} was not {}. {}",
                                        span.name, static_cast<long long>(id), what, problem.cause);
            problems.push_back(std::move(problem));
        };
        try {
            loads.push_back(savedOrMeasured(
                library, currentLoad(record.loads, record.annotations, span), open, span,
                [&](SceneLoad&, const Problem& problem) { report(problem, "saved"); }, step));
        } catch (const Error& failure) {
            report(failure.problem(), "measured");
        }
    }
    return loads;
}

} // namespace framelens::app
