#pragma once

#include "framelens/core/error.h"
#include "framelens/core/scratch_folder.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace framelens::importers {

/// The temporary files that archives were unpacked to. They are deleted with this object.
class Unpacked {
public:
    /// A free path that stands for `archive` and has its name, without ".zip" or the like.
    /// Throws Error.
    std::filesystem::path placeFor(const std::filesystem::path& archive);

    /// A temporary path as people know it, such as /runs.zip/1.csv. Any other stays as it is.
    std::filesystem::path shown(const std::filesystem::path& path) const;
    Problem shown(Problem problem) const;

    bool holds(const std::filesystem::path& path) const { return shown(path) != path; }

private:
    struct Place {
        std::filesystem::path temporary;
        std::filesystem::path archive; ///< As shown.
    };

    std::optional<ScratchFolder> m_folder; ///< Empty until it is needed.
    std::vector<Place> m_places;
};

/// Does `work`, and has an Error from it name the archive's member. `unpacked` may be null.
template <typename Work>
auto namingMembers(const std::shared_ptr<const Unpacked>& unpacked, const Work& work) {
    try {
        return work();
    } catch (const Error& failure) {
        throw Error(unpacked ? unpacked->shown(failure.problem()) : failure.problem());
    }
}

/// "runs" for runs.zip and runs.tar.gz; "run.csv" for run.csv.xz.
std::filesystem::path unpackedName(const std::filesystem::path& archive);

} // namespace framelens::importers
