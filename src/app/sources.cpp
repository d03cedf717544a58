#include "src/app/sources.h"

#include "framelens/app/import.h"
#include "framelens/app/mappings.h"
#include "framelens/app/video.h"
#include "framelens/app/video_sync.h"
#include "framelens/core/text.h"
#include "framelens/media/device_times.h"
#include "framelens/media/video_file.h"
#include "framelens/store/bundle.h"
#include "src/app/folder_parts.h"

#include <fmt/core.h>

namespace framelens::app {

namespace fs = std::filesystem;

namespace {

bool isMapping(const std::string& format) {
    return format.find('=') != std::string::npos;
}

std::vector<SessionContent> readRuns(const importers::Source& source, const std::string& format,
                                     const Task& task) {
    return importers::read(source, isMapping(format) ? std::string() : format, task);
}

using VideoOpener = Video (*)(const fs::path&, const Task&);

Video openAnalysedVideo(const fs::path& file, const Task& task) {
    Video video = openVideo(file, task.part(0, 0.05));
    video.index = analyseVideo(file, {.dedup = {.mode = DedupMode::Md5}}, task.part(0.05, 1)).index;
    return video;
}

void attachVideo(Session& session, const importers::Source& source, VideoOpener open,
                 const Task& task) {
    try {
        importers::namingMembers(source.unpacked, [&] {
            session.video = std::make_shared<const Video>(open(*source.video, task));
            if (session.capture) {
                alignByDeviceTimes(session, media::readDeviceTimes(*source.video));
            }
        });
        fitPartsToVideo(session);
    } catch (const Error& failure) {
        giveUpVideo(session, failure);
    }
}

/// Goes through every source, since only reading one tells how many runs it holds.
RunRead readRun(std::span<const importers::Source> sources, const ReadOptions& options,
                const Task& task) {
    RunRead chosen{.run = options.run.value_or(1), .runCount = 0};
    const auto count = static_cast<double>(sources.size());
    double done = 0;
    for (const importers::Source& source : sources) {
        const Task step = task.part(done / count, (done + 1) / count);
        const double captureShare = source.video ? 0.5 : 1;
        const std::size_t first = chosen.runCount + 1;
        ++done;
        std::vector<SessionContent> runs;
        try {
            runs = readRuns(source, options.format, step.part(0, captureShare));
        } catch (const Error&) {
            if (first == chosen.run || sources.size() == 1) {
                throw;
            }
            runs.resize(1); // It keeps its number.
        }
        chosen.runCount += runs.size();
        if (chosen.run >= first && chosen.run <= chosen.runCount) {
            static_cast<SessionContent&>(chosen) = std::move(runs[chosen.run - first]);
        }
        if (chosen.run == first && source.video) {
            const bool verifies = options.verifyLoneVideo && !chosen.session.capture;
            attachVideo(chosen.session, source, verifies ? openAnalysedVideo : openVideo,
                        step.part(captureShare, 1));
        }
    }
    return chosen;
}

} // namespace

importers::TableOptions tableOptions(const std::string& format,
                                     std::function<const store::Library*()> library) {
    importers::TableOptions tables;
    if (isMapping(format)) {
        tables.given = importers::parseMapping(format);
    }
    tables.remembered = [library = std::move(library)](std::span<const std::string> header) {
        const store::Library* open = library ? library() : nullptr;
        return open != nullptr ? rememberedMapping(*open, header) : std::nullopt;
    };
    return tables;
}

void requireFormat(const std::string& format) {
    if (isMapping(format)) {
        importers::parseMapping(format);
        return;
    }
    std::string ids;
    for (const importers::FormatInfo& info : importers::formats()) {
        if (format.empty() || format == info.id) {
            return;
        }
        addToList(ids, info.id);
    }
    throw Error({.cause = fmt::format("There is no format \"{}\".", format),
                 .remedy = fmt::format("Choose from {}.", ids)});
}

std::vector<SessionContent> readSource(const importers::Source& source, const std::string& format,
                                       const Task& task) {
    const double captureShare = source.video ? 0.5 : 1;
    std::vector<SessionContent> runs = readRuns(source, format, task.part(0, captureShare));
    if (source.video) {
        attachVideo(runs.front().session, source, openVideo, task.part(captureShare, 1));
    }
    return runs;
}

void giveUpVideo(Session& session, const Error& failure) {
    if (!session.capture && session.origin.reported.empty()) {
        throw Error(failure.problem());
    }
    const Problem& problem = failure.problem();
    session.video = nullptr;
    session.annotations.scenes.clear();
    session.origin.warnings.push_back(fmt::format("The video {} was left out. {}",
                                                  problem.file.filename().string(), problem.cause));
}

VideoFiles videosIn(const std::filesystem::path& path, const store::Library* library,
                    const Task& task) {
    const auto isLibrary = [library](const std::filesystem::path& file) {
        return library != nullptr && library->owns(file);
    };
    VideoFiles videos;
    if (!isLibrary(path)) {
        const importers::Discovery found =
            importers::discover(path, media::isVideo, task, isLibrary);
        videos.unpacked = found.unpacked;
        for (const importers::Source& source : found.sources) {
            if (source.video) {
                videos.files.push_back(*source.video);
            }
        }
    }
    if (videos.files.empty()) {
        throw Error(
            {.file = path,
             .cause = "This is not a video, nor a folder with one.",
             .remedy = "Choose a screen recording, such as an MP4, MOV, MKV or WebM file."});
    }
    return videos;
}

RunRead readSession(const fs::path& path, const ReadOptions& options, const Task& task) {
    requireFormat(options.format);
    std::shared_ptr<store::Library> library;
    const importers::TableOptions tables = tableOptions(options.format, [&] {
        library = library || !options.library ? library : options.library();
        return library.get();
    });
    const auto isLibrary = [&](const fs::path& file) { return library && library->owns(file); };
    const importers::Discovery found = importers::discover(
        path, media::isVideo, task.part(0, 0.02), isLibrary, store::Bundle::recognises, &tables);
    const std::size_t count = found.sources.size();
    if (count == 0) {
        throw Error({.file = found.unpacked->shown(found.bundles.front()),
                     .cause = "This is a bundle of sessions.",
                     .remedy = "Import it, and name a session by its id."});
    }
    if (std::error_code ignored; count > 1 && !options.run && fs::is_directory(path, ignored)) {
        throw Error({.file = path,
                     .cause = fmt::format("This folder holds {} sessions.", count),
                     .remedy = "Name one of them, choose one with --run, or import the folder."});
    }
    RunRead chosen = readRun(found.sources, options, task.part(0.02, 1));
    if (chosen.run == 0 || chosen.run > chosen.runCount) {
        throw Error({.file = path,
                     .cause = fmt::format("There is no run {}: this holds {}.", chosen.run,
                                          countText(chosen.runCount, "run")),
                     .remedy = "Runs count from 1."});
    }
    if (chosen.session.video) {
        Video video = *chosen.session.video;
        video.path = found.unpacked->shown(video.path);
        chosen.session.video = std::make_shared<const Video>(std::move(video));
    }
    return chosen;
}

} // namespace framelens::app
