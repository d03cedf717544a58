#include "src/importers/folder/candidates.h"

#include "src/importers/activity/traffic.h"
#include "src/importers/formats/fraps.h"
#include "src/importers/formats/gamebench.h"
#include "src/importers/launches/companion_logs.h"
#include "src/importers/near_misses.h"

#include <utility>

namespace framelens::importers {
namespace {

namespace fs = std::filesystem;

struct Sorting {
    const FileTests& tests;
    Intake& intake;
    Discovery& found;
    const Task& task;
    Candidates files;

    /// An archive counts as a folder, so it is left shut beside a session.json.
    void addPacked(const fs::path& file, const Sample& sample, bool opensArchives) {
        if (packingOf(sample) == Packing::Archive && !opensArchives) {
            files.shut.push_back(file);
            return;
        }
        const fs::path content = intake.unpack(file, found.skipped);
        if (std::error_code ignored; fs::is_directory(content, ignored)) {
            files.archives.push_back(unwrapped(content));
        } else if (isTraffic(Sample::of(content))) {
            found.skipped.push_back({.file = file,
                                     .cause = "A log of traffic is not read when packed so.",
                                     .remedy = "Unpack it, or pack it with gzip."});
        } else {
            add(content, opensArchives);
        }
    }

    void add(const fs::path& file, bool opensArchives) {
        if (tests.isBundle && tests.isBundle(file)) {
            found.bundles.push_back(file);
            return;
        }
        const Sample sample = Sample::of(file);
        if (isPacked(sample)) {
            addPacked(file, sample, opensArchives);
        } else if (isTraffic(sample)) {
            files.traffic.push_back(whyNoCapture(file, sample));
        } else if (const auto repeat = whyRepeatsFrapsRun(file)) {
            found.skipped.push_back(*repeat);
        } else if (intake.isCapture(file, sample)) {
            files.captures.push_back(file);
        } else if (isPicture(sample.bytes)) {
            files.pictures.push_back(file);
        } else if (!sample.bytes.empty() && tests.isVideo(file)) {
            files.videos.push_back(file);
        } else {
            found.skipped.push_back(whyNoCapture(file, sample));
            files.others.push_back(file);
            files.hasGameBenchParts = files.hasGameBenchParts || isGameBenchPart(sample);
            if (!accompaniesRun(sample)) {
                files.suspects.push_back(found.skipped.back());
            }
        }
    }

    void addAll(const Candidates::Files& all, bool opensArchives) {
        for (const fs::path& file : all) {
            task.checkpoint();
            try {
                if (!tests.isOffLimits || !tests.isOffLimits(file)) {
                    add(file, opensArchives);
                }
            } catch (const Error& refusal) {
                skipUnreadable(refusal, found);
            }
        }
    }

    void unskipGameBenchParts() {
        for (const fs::path& capture : files.captures) {
            for (const fs::path& part : gameBenchPartsOf(capture, task.part(0, 0))) {
                std::erase_if(found.skipped,
                              [&](const Problem& skipped) { return skipped.file == part; });
            }
        }
    }
};

} // namespace

Candidates candidatesIn(const FolderListing& listing, const FileTests& tests, Intake& intake,
                        Discovery& found, const Task& task) {
    Sorting sorting{tests, intake, found, task};
    Candidates& files = sorting.files;
    sorting.addAll(listing.otherFiles, !listing.manifest);
    if (files.captures.empty() && files.videos.empty()) {
        sorting.addAll(std::exchange(files.shut, {}), true);
    }
    files.withLogs = files.captures;
    setLogcatsAside(files.captures, files.videos.size(), found.skipped);
    if (files.hasGameBenchParts) {
        sorting.unskipGameBenchParts();
    }
    for (const fs::path& file : files.shut) {
        found.skipped.push_back({.file = file,
                                 .cause = "An archive in a session folder is not opened.",
                                 .remedy = "Import it by itself, or unpack it there."});
    }
    return std::move(files);
}

bool isPacked(const Sample& sample) {
    const Packing packing = packingOf(sample);
    return packing == Packing::Archive || packing == Packing::Compressed;
}

fs::path unwrapped(const fs::path& folder) {
    const FolderListing listing = FolderListing::of(folder);
    const bool isWrapper = listing.otherFolders.size() == 1 && listing.otherFiles.empty() &&
                           !listing.manifest && !listing.markers && !listing.counters &&
                           !listing.screenshots && !listing.layouts;
    return isWrapper ? listing.otherFolders.front() : folder;
}

void skipUnreadable(const Error& refusal, Discovery& found) {
    found.skipped.push_back(refusal.problem());
    found.failedRuns.push_back(refusal.problem());
}

} // namespace framelens::importers
