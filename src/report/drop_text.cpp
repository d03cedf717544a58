#include "framelens/report/drop_text.h"

#include "framelens/core/text.h"
#include "src/report/words.h"

#include <fmt/core.h>

#include <cctype>

namespace framelens::report {
namespace {

Json textJson(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json verdictJson(DropVerdict verdict) {
    return verdict == DropVerdict::None ? Json() : Json(dropVerdictName(verdict));
}

Json causeJson(const metrics::JankCause& cause) {
    return Json::object({{"key", cause.key}, {"text", cause.text}, {"frames", cause.frames}});
}

Json dropJson(const app::Drop& drop) {
    const metrics::Episode& episode = drop.episode;
    return Json::object(
        {{"rank", drop.rank},
         {"start_s", toSeconds(episode.range.start)},
         {"end_s", toSeconds(episode.range.end)},
         {"time_lost_ms", toMillis(episode.timeLost)},
         {"worst_at_s", toSeconds(episode.worstAt)},
         {"worst_frame_ms",
          episode.worstFrameTime ? Json(toMillis(*episode.worstFrameTime)) : Json()},
         {"lowest_fps", episode.lowestFps},
         {"expected_fps", episode.expectedFps},
         {"marker", textJson(drop.marker)},
         {"causes", Json::array(episode.causes, causeJson)},
         {"verdict", verdictJson(drop.verdict)},
         {"note", drop.note}});
}

Json keptReviewJson(const DropReview& review) {
    return Json::object({{"start_s", toSeconds(review.range.start)},
                         {"end_s", toSeconds(review.range.end)},
                         {"verdict", verdictJson(review.verdict)},
                         {"note", review.note}});
}

} // namespace

std::string dropTimeText(const metrics::Episode& episode) {
    return episode.range.length() < std::chrono::seconds{2}
               ? clockText(episode.worstAt, 3)
               : clockText(episode.range.start) + " – " + clockText(episode.range.end);
}

std::string spanText(Nanos length) {
    return toMillis(length) < 999.5 ? numberText(toMillis(length)) + " ms"
                                    : numberText(toSeconds(length), 1) + " s";
}

std::string worstFrameText(const metrics::Episode& episode) {
    if (!episode.worstFrameTime) {
        return {};
    }
    const double millis = toMillis(*episode.worstFrameTime);
    return numberText(millis, millis < 20 ? 1 : 0) + " ms";
}

std::string fpsText(double fps) {
    return numberText(fps, std::llround(10 * fps) % 10 == 0 ? 0 : 1);
}

std::string causesText(const std::vector<metrics::JankCause>& causes) {
    std::vector<std::string> parts;
    parts.reserve(causes.size());
    for (const metrics::JankCause& cause : causes) {
        parts.push_back(cause.frames > 1
                            ? fmt::format("{} ({})", cause.text, countText(cause.frames, "frame"))
                            : std::string(cause.text));
    }
    return joined(parts, ", ");
}

std::string usualFrameText(double fps) {
    return fmt::format("a usual {} ms frame", numberText(1000 / fps, 1));
}

std::string yardstickText(const metrics::Episodes& episodes) {
    if (!episodes.usualFps) {
        return {};
    }
    return episodes.targetFps ? fmt::format("a target of {} FPS", *episodes.targetFps)
                              : usualFrameText(*episodes.usualFps);
}

std::string dropsLine(const metrics::Episodes& episodes, const std::vector<app::Drop>& drops) {
    Nanos lost{};
    for (const app::Drop& drop : drops) {
        lost += drop.episode.timeLost;
    }
    return joined({drops.empty() ? "No drops"
                                 : fmt::format("{}, {} lost", countText(drops.size(), "drop"),
                                               spanText(lost)),
                   yardstickText(episodes)},
                  " against ");
}

std::string verdictText(DropVerdict verdict) {
    std::string name(dropVerdictName(verdict));
    name.front() = static_cast<char>(std::toupper(name.front()));
    return verdict == DropVerdict::None ? "" : name;
}

void addDropsJson(Json& json, const Session& session, const app::Review& review) {
    const Annotations& annotations = session.annotations;
    const metrics::Episodes episodes = app::episodesOf(session, review);
    json.add(
        {{"target_fps", annotations.choices.targetFps},
         {"usual_fps", episodes.usualFps},
         {"drops", Json::array(app::dropsIn(episodes, review.whole.range, annotations), dropJson)},
         {"reviews_without_drop",
          Json::array(app::reviewsWithoutDrop(episodes, annotations), keptReviewJson)}});
}

} // namespace framelens::report
