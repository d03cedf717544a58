#include "framelens/app/drops.h"

#include "framelens/core/error.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace framelens::app {
namespace {

using metrics::Episode;

const DropReview* reviewOf(const Episode& episode, const std::vector<DropReview>& reviews) {
    const DropReview* best = nullptr;
    for (const DropReview& review : reviews) {
        if (review.range == episode.range) {
            return &review;
        }
        if (review.range.contains(episode.worstAt) &&
            (best == nullptr || review.range.length() < best->range.length())) {
            best = &review;
        }
    }
    return best;
}

bool saysSomething(const DropReview* review) {
    return review != nullptr && (review->verdict != DropVerdict::None || !review->note.empty());
}

std::string markerAt(const std::vector<Marker>& markers, Nanos time) {
    const Marker* best = nullptr;
    for (const Marker& marker : markers) {
        if (marker.range.contains(time) &&
            (best == nullptr || marker.range.length() < best->range.length())) {
            best = &marker;
        }
    }
    return best != nullptr ? best->name : std::string();
}

} // namespace

void requireTargetFps(double fps) {
    if (std::isnan(fps) || fps < minTargetFps || fps > maxTargetFps) {
        throw Error(
            {.cause = fmt::format("A target of {} FPS is not possible.", fps),
             .remedy = fmt::format("Give one from {} to {} FPS.", minTargetFps, maxTargetFps)});
    }
}

metrics::Episodes episodesOf(const Session& session, const Review& review) {
    const std::optional<double> target = session.annotations.choices.targetFps;
    if (target) {
        requireTargetFps(*target);
    }
    return review.timeline ? metrics::findEpisodes(*review.timeline, target) : metrics::Episodes{};
}

Drop dropAt(const metrics::Episodes& episodes, std::size_t index, const Annotations& annotations) {
    const Episode& episode = episodes.ranked.at(index);
    Drop drop{.rank = index + 1,
              .episode = episode,
              .marker = markerAt(annotations.markers, episode.worstAt)};
    if (const DropReview* review = reviewOf(episode, annotations.drops)) {
        drop.verdict = review->verdict;
        drop.note = review->note;
    }
    return drop;
}

std::vector<Drop> dropsIn(const metrics::Episodes& episodes, TimeRange range,
                          const Annotations& annotations) {
    std::vector<Drop> drops;
    for (std::size_t i = 0; i < episodes.ranked.size(); ++i) {
        if (range.contains(episodes.ranked[i].worstAt)) {
            drops.push_back(dropAt(episodes, i, annotations));
        }
    }
    return drops;
}

std::size_t reviewedCount(const metrics::Episodes& episodes, const Annotations& annotations) {
    return static_cast<std::size_t>(
        std::ranges::count_if(episodes.ranked, [&](const Episode& each) {
            return saysSomething(reviewOf(each, annotations.drops));
        }));
}

std::vector<DropReview> reviewsWithoutDrop(const metrics::Episodes& episodes,
                                           const Annotations& annotations) {
    std::vector<bool> isShown(annotations.drops.size());
    for (const Episode& episode : episodes.ranked) {
        if (const DropReview* review = reviewOf(episode, annotations.drops)) {
            isShown[static_cast<std::size_t>(review - annotations.drops.data())] = true;
        }
    }
    std::vector<DropReview> rest;
    for (std::size_t i = 0; i < isShown.size(); ++i) {
        if (!isShown[i] && saysSomething(&annotations.drops[i])) {
            rest.push_back(annotations.drops[i]);
        }
    }
    return rest;
}

void reviewDrop(Annotations& annotations, const metrics::Episodes& episodes, std::size_t index,
                DropVerdict verdict, const std::string& note) {
    const Episode& episode = episodes.ranked.at(index);
    std::vector<DropReview>& reviews = annotations.drops;
    if (const DropReview* shown = reviewOf(episode, reviews)) {
        const auto sharesIt = [&](const Episode& other) {
            return &other != &episode && shown->range.contains(other.worstAt) &&
                   reviewOf(other, reviews) == shown;
        };
        if (std::ranges::none_of(episodes.ranked, sharesIt)) {
            reviews.erase(reviews.begin() + (shown - reviews.data()));
        }
    }
    // An empty review is kept only to hide a wider one.
    const DropReview review{episode.range, verdict, note};
    if (saysSomething(&review) || saysSomething(reviewOf(episode, reviews))) {
        std::erase_if(reviews, [&](const DropReview& each) { return each.range == review.range; });
        reviews.push_back(review);
    }
    annotations.normalise();
}

} // namespace framelens::app
