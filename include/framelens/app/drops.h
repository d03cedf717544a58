#pragma once

#include "framelens/app/review.h"
#include "framelens/core/session.h"
#include "framelens/metrics/episodes.h"

#include <string>
#include <vector>

// A session's worst drops, and what a person made of them.
namespace framelens::app {

inline constexpr double minTargetFps = 1;
inline constexpr double maxTargetFps = 1000;

/// Throws Error for a rate outside these bounds.
void requireTargetFps(double fps);

/// Of the whole session, under its target FPS. Empty without a frame log.
metrics::Episodes episodesOf(const Session& session, const Review& review);

struct Drop {
    std::size_t rank = 0; ///< From 1.
    metrics::Episode episode;
    std::string marker; ///< The shortest that holds its worst moment; may be empty.
    DropVerdict verdict = DropVerdict::None;
    std::string note;

    bool isReviewed() const { return verdict != DropVerdict::None || !note.empty(); }
};

/// One of `episodes.ranked`, with the review that holds its worst moment: of several, the one
/// made for this very range, else the shortest.
Drop dropAt(const metrics::Episodes& episodes, std::size_t index, const Annotations& annotations);

/// Those whose worst moment is in `range`, worst first, with their ranks in the whole session.
std::vector<Drop> dropsIn(const metrics::Episodes& episodes, TimeRange range,
                          const Annotations& annotations);

/// How many of the episodes have a verdict or a note.
std::size_t reviewedCount(const metrics::Episodes& episodes, const Annotations& annotations);

/// Reviews that no drop shows under the present settings. They are kept for when one does again.
std::vector<DropReview> reviewsWithoutDrop(const metrics::Episodes& episodes,
                                           const Annotations& annotations);

/// Gives an episode this verdict and note, and no other episode a new one.
void reviewDrop(Annotations& annotations, const metrics::Episodes& episodes, std::size_t index,
                DropVerdict verdict, const std::string& note);

} // namespace framelens::app
