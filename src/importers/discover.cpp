#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "src/importers/folder/candidates.h"
#include "src/importers/folder/folder_listing.h"
#include "src/importers/folder/manifest.h"
#include "src/importers/folder/screenshots.h"
#include "src/importers/intake.h"
#include "src/importers/launches/companion_logs.h"
#include "src/importers/launches/run_logs.h"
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

std::string nameOf(const fs::path& folder) {
    return toUtf8(folder.filename().string());
}

std::string extensionOf(const fs::path& file) {
    return asciiLower(file.extension().string());
}

class FolderSearch {
public:
    FolderSearch(FileTests tests, Intake& intake, const Task& task)
        : m_tests(std::move(tests)), m_intake(intake), m_task(task) {}

    /// What the user named. A file that is no capture is left for read() to refuse.
    void start(const fs::path& path) {
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            search(path, {});
            return;
        }
        if (m_tests.isBundle && m_tests.isBundle(path)) {
            m_found.bundles.push_back(path);
            return;
        }
        const Sample sample = Sample::of(path);
        if (isPacked(sample)) {
            const fs::path content = m_intake.unpack(path, m_found.skipped);
            std::error_code ignored;
            start(fs::is_directory(content, ignored) ? unwrapped(content) : content);
            return;
        }
        Source source{.path = path};
        const bool isCapture = m_intake.isCapture(path, sample);
        const bool isVideo = !isCapture && !sample.bytes.empty() && m_tests.isVideo(path);
        (isVideo ? source.video : source.capture) = path;
        if (const auto& given = m_intake.givenMapping(); given && !isVideo) {
            source.mapping = std::make_shared<const ColumnMapping>(*given); // To say what it lacks.
        } else if (!isCapture && !isVideo) {
            m_intake.offer(path, sample);
        }
        m_found.sources.push_back(std::move(source));
    }

    /// A folder of runs is a version. Its parent is the `app`, if that is part of what was asked
    /// for.
    void search(const fs::path& folder, const std::string& app) {
        std::error_code error;
        if (!m_visited.insert(fs::canonical(folder, error)).second) {
            return;
        }
        const FolderListing listing = FolderListing::of(folder);
        const Candidates found = candidatesIn(listing, m_tests, m_intake, m_found, m_task);
        if (found.captures.empty() && found.videos.empty() && isFilmstrip(found.pictures) &&
            !isInSessionFolder(folder)) {
            addSessionFolder(folder, found);
            return;
        }
        skipPictures(folder, found.pictures.size());
        if (found.captures.empty()) {
            for (const fs::path& file : found.others) {
                m_intake.offer(file, Sample::of(file));
            }
        }
        const bool holdsAny = !found.captures.empty() || !found.videos.empty();
        if (!listing.manifest || found.captures.empty()) {
            m_suspects.insert(m_suspects.end(), found.suspects.begin(), found.suspects.end());
        }
        if (listing.manifest && holdsAny) {
            addDescribedSession(folder, *listing.manifest, found);
            return;
        }
        std::vector<fs::path> below = listing.otherFolders;
        below.insert(below.end(), found.archives.begin(), found.archives.end());
        if (holdsAny && found.captures.size() <= 1 && found.videos.size() <= 1) {
            addSessionFolder(folder, found);
        } else {
            addSessionPerFile(found, {.app = app, .version = nameOf(folder)});
            skipParts(listing, holdsAny);
            std::ranges::copy(found.traffic, std::back_inserter(m_found.skipped));
        }
        for (const fs::path& subfolder : below) {
            try {
                search(subfolder, nameOf(folder));
            } catch (const Error& refusal) {
                skipUnreadable(refusal, m_found);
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
            if (extensions.contains(extensionOf(suspect.file)) || isBlankRunLog(suspect.file)) {
                m_found.failedRuns.push_back(suspect);
            }
        }
        std::ranges::move(runsNeverDisplayed(m_logs, m_task),
                          std::back_inserter(m_found.failedRuns));
        m_found.unpacked = m_intake.unpacked();
        for (Source& source : m_found.sources) {
            m_intake.finish(source);
        }
        for (auto* problems : {&m_found.skipped, &m_found.failedRuns}) {
            for (Problem& problem : *problems) {
                problem = m_found.unpacked->shown(problem);
            }
        }
        return std::move(m_found);
    }

private:
    bool isBlankRunLog(const fs::path& file) const {
        return standsForRunLog(file, m_logs) &&
               std::ranges::count(m_found.sources, file.parent_path(), &Source::folder) == 0;
    }

    void skipPictures(const fs::path& folder, std::size_t count) {
        if (count > 0) {
            m_found.skipped.push_back(
                {.file = folder,
                 .cause = "Left out " + countText(count, "picture") + " in this folder.",
                 .remedy =
                     "Screenshots belong in a folder named screenshots beside the capture. "
                     "A filmstrip's pictures are named by their times, as in ms_000920.png."});
        }
    }

    /// Pictures below a session's folder are its by-products, and no session of their own.
    bool isInSessionFolder(const fs::path& folder) const {
        return std::ranges::any_of(m_found.sources, [&](const Source& source) {
            return source.isFolder &&
                   std::ranges::mismatch(source.folder, folder).in1 == source.folder.end();
        });
    }

    void addSessionFolder(const fs::path& folder, const Candidates& found) {
        const auto only = [](const std::vector<fs::path>& files) {
            return files.empty() ? std::nullopt : std::optional(files.front());
        };
        m_found.sources.push_back({.path = folder,
                                   .capture = only(found.captures),
                                   .video = only(found.videos),
                                   .isFolder = true,
                                   .folder = folder});
        const bool isAlone = found.withLogs.size() == 1 && found.videos.empty();
        for (const fs::path& log : logcatsAmong(found.withLogs)) {
            m_logs.push_back({folder, log, isAlone});
        }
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
        for (const auto& part : {listing.manifest, listing.markers, listing.counters,
                                 listing.screenshots, listing.layouts}) {
            if (part) {
                m_found.skipped.push_back(
                    {.file = *part,
                     .cause = holdsSeveral ? "It is beside several sessions, and could be of any."
                                           : "There is no capture or video beside it.",
                     .remedy = "Give each session a folder of its own."});
            }
        }
    }

    FileTests m_tests;
    Intake& m_intake;
    const Task& m_task;
    std::set<fs::path> m_visited;
    Discovery m_found;
    std::vector<RunLog> m_logs;
    std::vector<Problem> m_suspects; ///< Failed runs, if they are named as runs are.
};

[[noreturn]] void refuseFolder(const fs::path& path, const std::vector<Problem>& skipped) {
    std::error_code ignored;
    const std::string kind = fs::is_directory(path, ignored) ? "folder" : "archive";
    Problem problem{.file = path,
                    .cause = "The " + kind + " holds no capture or video.",
                    .remedy = "Choose the " + kind + " that has the tool's logs."};
    if (!skipped.empty()) {
        const Problem& first = skipped.front();
        problem.cause = "The " + kind + " holds no session that can be read. " +
                        (first.file == path ? "" : nameOf(first.file) + ": ") + first.cause;
        problem.remedy = first.remedy;
    }
    throw Error(std::move(problem));
}

} // namespace

Discovery discover(const fs::path& path, const FileTest& isVideo, const Task& task,
                   const FileTest& isOffLimits, const FileTest& isBundle,
                   const TableOptions* tables) {
    const fs::path whole = absolutePath(path);
    Intake intake(tables, task);
    FolderSearch search({isVideo, isOffLimits, isBundle}, intake, task);
    namingMembers(intake.unpacked(), [&] { search.start(whole); });
    Discovery found = search.take();
    if (found.sources.empty() && found.bundles.empty()) {
        refuseFolder(whole, found.skipped);
    }
    return found;
}

} // namespace framelens::importers
