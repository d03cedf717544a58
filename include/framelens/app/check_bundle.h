#pragma once

#include "framelens/app/bundle.h"
#include "framelens/app/gate.h"

// The bundle of a check holds the runs of both sides, and says where the check fared worst, so that
// the window can open there.
namespace framelens::app {

/// `library` may be null if no run is stored. Throws Error, as exportBundle() does.
BundleReport exportCheck(const GateResult& result, store::Library* library,
                         const std::filesystem::path& file, bool withVideos, const Task& task = {});

/// Leaves a bundle's cover in the library until takeCheckToShow() finds all its runs there.
void keepCheckToShow(store::Library& library, const std::string& cover);

struct CheckToShow {
    std::string verdict;             ///< As it was given then, with the worst finding.
    std::vector<SessionId> baseline; ///< Empty if the check had none.
    std::vector<SessionId> candidate;
    /// The runs of that finding, as the row of a comparison has them; none if it had no values.
    std::optional<Measured> place;
};

/// The check that was imported last, once. Throws Error.
std::optional<CheckToShow> takeCheckToShow(const std::shared_ptr<store::Library>& library);

} // namespace framelens::app
