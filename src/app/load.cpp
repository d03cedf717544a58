#include "framelens/app/load.h"

#include "framelens/store/bundle.h"
#include "src/app/load_figures.h"

#include <fmt/core.h>

#include <algorithm>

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

std::vector<SceneLoad> ensureLoads(store::Library& library, SessionId id,
                                   std::vector<Problem>& problems, const Task& task) {
    const SessionRecord record = library.records({&id, 1}).front();
    const std::vector<LoadSpan> spans = loadSpansOf(record);
    const auto count = static_cast<double>(spans.size());
    std::optional<OpenSession> open;
    std::vector<SceneLoad> loads;
    double done = 0;
    for (const LoadSpan& span : spans) {
        const Task step = task.part(done / count, (done + 1) / count);
        ++done;
        if (const SceneLoad* saved = currentLoad(record.loads, record.annotations, span)) {
            loads.push_back(*saved);
            continue;
        }
        try {
            if (!open) {
                open = OpenSession{library.load(id), [&](std::size_t index) {
                                       return library.screenshot(id, index);
                                   }};
                open->session.annotations = record.annotations;
            }
            loads.push_back(measureLoad(*open, span, step));
            library.saveLoads(id, {&loads.back(), 1});
        } catch (const Error& failure) {
            Problem& problem = problems.emplace_back(failure.problem());
            const bool isMeasured = currentLoad(loads, record.annotations, span) != nullptr;
            problem.cause = fmt::format("The load of \"{}\" in session {} was not {}. {}",
                                        span.name, static_cast<long long>(id),
                                        isMeasured ? "saved" : "measured", problem.cause);
        }
    }
    return loads;
}

} // namespace framelens::app
