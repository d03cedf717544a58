#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "src/importers/folder/folder_listing.h"
#include "src/importers/folder/manifest.h"
#include "src/importers/formats/fraps.h"
#include "src/importers/launches/companion_logs.h"
#include "src/importers/near_misses.h"
#include "src/importers/registry.h"
#include "src/importers/text/encoding.h"

#include <algorithm>
#include <set>
#include <utility>

namespace framelens::importers {

namespace fs = std::filesystem;

namespace {

fs::path absolutePath(const fs::path& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path, error);
    // Only the file system knows where ".." leads from a link.
    const bool climbs = std::ranges::find(whole, fs::path("..")) != whole.end();
    const fs::path normal = climbs ? fs::weakly_canonical(whole, error) : whole.lexically_normal();
    if (error) {
        return path;
    }
    return normal.has_filename() ? normal : normal.parent_path();
}

/// A folder of runs is a version. Its parent is the app, if that is part of what was asked for.
Labels labelsOf(const fs::path& folder, bool isNested) {
    return {.app = isNested ? toUtf8(folder.parent_path().filename().string()) : "",
            .version = toUtf8(folder.filename().string())};
}

/// The files of one folder that a session can be made of.
struct Candidates {
    std::vector<fs::path> captures;
    std::vector<fs::path> videos;
    std::vector<Problem> suspects;
};

std::string extensionOf(const fs::path& file) {
    return asciiLower(file.extension().string());
}

class FolderSearch {
public:
    FolderSearch(const FileTest& isVideo, const FileTest& isOffLimits, const FileTest& isBundle,
                 const Task& task)
        : m_isVideo(isVideo), m_isOffLimits(isOffLimits), m_isBundle(isBundle), m_task(task) {}

    void search(const fs::path& folder, bool isNested) {
        std::error_code error;
        if (!m_visited.insert(fs::canonical(folder, error)).second) {
            return;
        }
        const FolderListing listing = FolderListing::of(folder);
        const Candidates found = classify(folder, listing.otherFiles);
        const bool holdsAny = !found.captures.empty() || !found.videos.empty();
        if (!listing.manifest || found.captures.empty()) {
            m_suspects.insert(m_suspects.end(), found.suspects.begin(), found.suspects.end());
        }
        if (listing.manifest && holdsAny) {
            addDescribedSession(folder, *listing.manifest, found);
            return;
        }
        std::vector<fs::path> below = listing.otherFolders;
        if (holdsAny && found.captures.size() <= 1 && found.videos.size() <= 1) {
            addSessionFolder(folder, found);
            std::erase_if(below, [](const fs::path& path) { return path.filename() == "layouts"; });
        } else {
            addSessionPerFile(found, labelsOf(folder, isNested));
            skipParts(listing, holdsAny);
        }
        for (const fs::path& subfolder : below) {
            try {
                search(subfolder, true);
            } catch (const Error& refusal) {
                skipUnreadable(refusal);
            }
        }
    }

    Discovery take() {
        std::set<std::string> extensions{".mp4", ".mov", ".mkv", ".webm"};
        for (const Source& source : m_found.sources) {
            for (const auto& file : {source.capture, source.video}) {
                if (file) {
                    extensions.insert(extensionOf(*file));
                }
            }
        }
        if (!m_found.bundles.empty()) {
            extensions.insert(extensionOf(m_found.bundles.front()));
        }
        for (const Problem& suspect : m_suspects) {
            if (extensions.contains(extensionOf(suspect.file))) {
                m_found.failedRuns.push_back(suspect);
            }
        }
        return std::move(m_found);
    }

private:
    void skipUnreadable(const Error& refusal) {
        m_found.skipped.push_back(refusal.problem());
        m_found.failedRuns.push_back(refusal.problem());
    }

    Candidates classify(const fs::path& folder, const std::vector<fs::path>& files) {
        Candidates found;
        std::size_t pictures = 0;
        for (const fs::path& file : files) {
            m_task.checkpoint();
            if (m_isOffLimits && m_isOffLimits(file)) {
                continue;
            }
            if (m_isBundle && m_isBundle(file)) {
                m_found.bundles.push_back(file);
                continue;
            }
            try {
                const Sample sample = Sample::of(file);
                if (const auto repeat = whyRepeatsFrapsRun(file)) {
                    m_found.skipped.push_back(*repeat);
                } else if (importerFor(sample) != nullptr) {
                    found.captures.push_back(file);
                } else if (isPicture(sample.bytes)) {
                    ++pictures;
                } else if (!sample.bytes.empty() && m_isVideo(file)) {
                    found.videos.push_back(file);
                } else {
                    m_found.skipped.push_back(whyNoCapture(file, sample));
                    if (!accompaniesRun(sample)) {
                        found.suspects.push_back(m_found.skipped.back());
                    }
                }
            } catch (const Error& refusal) {
                skipUnreadable(refusal);
            }
        }
        setLogcatsAside(found.captures, found.videos.size(), m_found.skipped);
        if (pictures > 0) {
            m_found.skipped.push_back(
                {.file = folder,
                 .cause = "Left out " + countText(pictures, "picture") + " in this folder.",
                 .remedy = "Screenshots belong in a folder named screenshots beside the capture."});
        }
        return found;
    }

    void addSessionFolder(const fs::path& folder, const Candidates& found) {
        const auto only = [](const std::vector<fs::path>& files) {
            return files.empty() ? std::nullopt : std::optional(files.front());
        };
        m_found.sources.push_back({folder, only(found.captures), only(found.videos), true});
    }

    void addDescribedSession(const fs::path& folder, const fs::path& manifestFile,
                             Candidates found) {
        if (found.captures.size() > 1 || found.videos.size() > 1) {
            Faults faults(manifestFile);
            const Manifest manifest = readManifest(faults);
            keepNamed(found.captures, manifest.captureName, "capture", faults);
            keepNamed(found.videos, manifest.videoName, "video", faults);
        }
        addSessionFolder(folder, found);
    }

    static void keepNamed(std::vector<fs::path>& files, const std::string& name,
                          const std::string& key, const Faults& faults) {
        const std::size_t count = files.size();
        if (count > 1) {
            std::erase_if(files, [&](const fs::path& file) { return file.filename() != name; });
            if (files.empty()) {
                faults.refuse("The folder holds " + countText(count, key) +
                                  ", and this file does not say which one is the session's.",
                              "Add \"" + key + "\" with its file name, or remove session.json " +
                                  "to make one session of each file.");
            }
        }
    }

    void addSessionPerFile(const Candidates& found, const Labels& labels) {
        for (const fs::path& file : found.captures) {
            m_found.sources.push_back({.path = file, .capture = file, .folderLabels = labels});
        }
        for (const fs::path& file : found.videos) {
            m_found.sources.push_back({.path = file, .video = file, .folderLabels = labels});
        }
    }

    void skipParts(const FolderListing& listing, bool holdsSeveral) {
        for (const auto& part :
             {listing.manifest, listing.markers, listing.counters, listing.screenshots}) {
            if (part) {
                m_found.skipped.push_back(
                    {.file = *part,
                     .cause = holdsSeveral ? "It is beside several sessions, and could be of any."
                                           : "There is no capture or video beside it.",
                     .remedy = "Give each session a folder of its own."});
            }
        }
    }

    const FileTest& m_isVideo;
    const FileTest& m_isOffLimits;
    const FileTest& m_isBundle;
    const Task& m_task;
    std::set<fs::path> m_visited;
    Discovery m_found;
    std::vector<Problem> m_suspects; ///< Failed runs, if they are named as runs are.
};

[[noreturn]] void refuseFolder(const fs::path& folder, const std::vector<Problem>& skipped) {
    Problem problem{.file = folder,
                    .cause = "The folder holds no capture or video.",
                    .remedy = "Choose the folder that the tool wrote its logs to."};
    if (!skipped.empty()) {
        const Problem& first = skipped.front();
        problem.cause = "The folder holds no session that can be read. " +
                        toUtf8(first.file.filename().string()) + ": " + first.cause;
        problem.remedy = first.remedy;
    }
    throw Error(std::move(problem));
}

} // namespace

Discovery discover(const fs::path& path, const FileTest& isVideo, const Task& task,
                   const FileTest& isOffLimits, const FileTest& isBundle,
                   const TableOptions* /*tables*/) {
    const fs::path whole = absolutePath(path);
    if (isBundle && isBundle(whole)) {
        return {.bundles = {whole}};
    }
    if (std::error_code ignored; !fs::is_directory(whole, ignored)) {
        const Sample sample = Sample::of(whole);
        Source source{.path = whole};
        const bool video = !sample.bytes.empty() && !importerFor(sample) && isVideo(whole);
        (video ? source.video : source.capture) = whole;
        return {.sources = {source}};
    }
    FolderSearch search(isVideo, isOffLimits, isBundle, task);
    search.search(whole, false);
    Discovery found = search.take();
    if (found.sources.empty() && found.bundles.empty()) {
        refuseFolder(whole, found.skipped);
    }
    return found;
}

} // namespace framelens::importers
