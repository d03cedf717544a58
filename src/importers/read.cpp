#include "framelens/core/files.h"
#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "framelens/importers/unpacked.h"
#include "src/importers/activity/layout_dumps.h"
#include "src/importers/activity/traffic_files.h"
#include "src/importers/folder/folder_listing.h"
#include "src/importers/folder/manifest.h"
#include "src/importers/folder/screenshots.h"
#include "src/importers/folder/side_tables.h"
#include "src/importers/launches/companion_logs.h"
#include "src/importers/launches/logcat.h"
#include "src/importers/mapping/loose_table.h"
#include "src/importers/near_misses.h"
#include "src/importers/registry.h"
#include "src/importers/text/encoding.h"
#include "src/importers/traces/clock_facts.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace framelens::importers {

namespace fs = std::filesystem;

namespace {

std::string defaultName(const Source& source) {
    const fs::path file = source.capture.value_or(source.video.value_or(source.path));
    const fs::path name = source.isFolder ? source.folder.filename() : unpackedName(file).stem();
    return toUtf8(name.string());
}

const Importer& chooseImporter(const fs::path& file, std::string_view format) {
    if (!format.empty()) {
        return importerWithId(format);
    }
    const Sample sample = Sample::of(file);
    const Importer* importer = importerFor(sample);
    if (importer == nullptr) {
        throw Error(whyNoCapture(file, sample));
    }
    return *importer;
}

/// Puts a session together from its capture and the other parts of its folder.
class SessionReader {
public:
    explicit SessionReader(const Source& source)
        : m_isFilmstrip(!source.capture && !source.video), m_hasVideo(source.video.has_value()) {
        m_session.origin = {.path = source.path, .format = m_isFilmstrip ? "filmstrip" : "video"};
        m_session.annotations.labels = source.folderLabels;
        m_session.annotations.labels.name = defaultName(source);
    }

    void take(Reading reading, std::string_view format, std::vector<std::string> warnings) {
        if (!reading.capture.streams.empty()) {
            m_capture = std::make_shared<Capture>(std::move(reading.capture));
        }
        m_session.origin.format = format;
        m_session.origin.facts = std::move(reading.facts);
        m_session.origin.warnings = std::move(warnings);
        std::ranges::move(reading.warnings, std::back_inserter(m_session.origin.warnings));
        m_session.origin.reported = std::move(reading.reported);
        m_session.origin.failedRuns = reading.failedRuns;
        m_session.annotations.markers = std::move(reading.markers);
        m_session.screenshotTimes = std::move(reading.screenshotTimes);
        m_screenshot = std::move(reading.screenshot);
        label({.app = reading.app,
               .version = reading.version,
               .device = reading.device,
               .scenario = reading.scenario});
    }

    void nameAsRun(std::size_t number) {
        m_session.annotations.labels.name += ", run " + std::to_string(number);
    }

    /// Times in a folder's parts count from the start of one run, which is taken to be the first.
    void readParts(const fs::path& folder, std::size_t run, std::size_t runs, const Task& task) {
        const FolderListing listing = FolderListing::of(folder);
        readPart(listing.manifest, [&](Faults& faults) { apply(readManifest(faults)); });
        if (run > 1) {
            m_session.annotations.scenes.clear();
            return;
        }
        if (runs > 1 && (listing.markers || listing.counters || listing.screenshots)) {
            m_session.origin.warnings.push_back(
                "The capture holds " + countText(runs, "run") +
                ", and the folder's screenshots, markers and counters go with the first alone.");
        }
        readPart(listing.markers, [&](Faults& faults) {
            std::ranges::move(readMarkers(faults, clock(m_offsets.markers)),
                              std::back_inserter(m_session.annotations.markers));
        });
        readPart(listing.counters, [&](Faults& faults) { addCounters(faults, task); });
        std::ranges::move(readTrafficAmong(listing.otherFiles, activityClock(m_offsets.traffic),
                                           m_activity, task),
                          std::back_inserter(m_session.origin.warnings));
        readPart(listing.layouts, [&](Faults& faults) { setLayouts(faults, task); });
        readPart(m_isFilmstrip ? folder : listing.screenshots,
                 [&](Faults& faults) { setScreenshots(faults, task); });
        if (m_session.origin.format != "logcat") {
            for (const fs::path& log : logcatsAmong(listing.otherFiles)) {
                readPart(log, [&](Faults& faults) { addLog(faults, task); });
            }
        }
    }

    SessionContent finish() {
        m_session.capture = std::move(m_capture);
        if (m_activity != Activity{}) {
            addActivityFacts();
            m_session.activity = std::make_shared<const Activity>(std::move(m_activity));
        }
        m_session.annotations.normalise();
        return {std::move(m_session), std::move(m_screenshot)};
    }

private:
    /// A part's warnings say which file they are about.
    void readPart(const std::optional<fs::path>& part, const std::function<void(Faults&)>& read) {
        if (!part) {
            return;
        }
        Faults faults(*part);
        read(faults);
        for (const std::string& warning : faults.warnings()) {
            m_session.origin.warnings.push_back(part->filename().string() + ": " + warning);
        }
    }

    PartClock clock(std::optional<Nanos> offset) const {
        const std::vector<Fact>& facts = m_session.origin.facts;
        const auto own = std::ranges::find(facts, wallStartFact, &Fact::name);
        const bool usesOwn = !m_started && own != facts.end();
        return {m_capture.get(), offset, usesOwn ? zonedOnly(own->value) : m_started};
    }

    static std::optional<ZonedTime> zonedOnly(std::string_view date) {
        const std::optional<ZonedTime> time = parseZonedTime(date);
        return time && time->zone ? time : std::nullopt;
    }

    PartClock activityClock(std::optional<Nanos> offset) {
        PartClock shared = clock(offset);
        shared.guessedStart = &m_guessedStart;
        return shared;
    }

    void label(const Labels& given) {
        for (const auto field :
             {&Labels::name, &Labels::app, &Labels::version, &Labels::device, &Labels::scenario}) {
            if (!(given.*field).empty()) {
                m_session.annotations.labels.*field = given.*field;
            }
        }
    }

    void setLayouts(Faults& faults, const Task& task) {
        try {
            m_activity.layoutNodes =
                readLayoutDumps(faults, activityClock(m_offsets.layouts), task);
        } catch (const Error& failure) {
            Problem problem = failure.problem();
            problem.file = problem.file.filename();
            problem.cause += " The layout dumps were left out, so there is no layout load.";
            m_session.origin.warnings.push_back(toUtf8(problem.text()));
        }
    }

    void addActivityFacts() {
        std::vector<Fact>& facts = m_session.origin.facts;
        if (const std::size_t dumps = m_activity.layoutNodes.times.size(); dumps > 0) {
            facts.push_back({"Layouts", countText(dumps, "dump")});
        }
        if (const std::size_t downloads = m_activity.downloads.size(); downloads > 0) {
            facts.push_back({"Traffic", countText(downloads, "download") + ", from " +
                                            (m_activity.trafficFormat == "har" ? "HAR" : "pcap")});
        }
    }

    /// Those that the capture holds itself give way.
    void setScreenshots(Faults& faults, const Task& task) {
        std::vector<Nanos> times;
        std::vector<fs::path> files;
        for (auto& [time, file] : findScreenshots(faults, clock(m_offsets.screenshots), task)) {
            times.push_back(time);
            files.push_back(std::move(file));
        }
        if (!files.empty()) {
            m_session.screenshotTimes = std::move(times);
            m_screenshot = [files = std::move(files)](std::size_t index) {
                return readWholeFile(files.at(index));
            };
        }
    }

    void apply(const Manifest& manifest) {
        label(manifest.labels);
        Annotations& annotations = m_session.annotations;
        annotations.labels.tags = manifest.labels.tags;
        annotations.choices = manifest.choices;
        annotations.videoOffset = manifest.offsets.video.value_or(Nanos{});
        if (manifest.offsets.video) {
            annotations.videoAlignment = VideoAlignment::Stated;
        }
        std::ranges::copy(manifest.warnings, std::back_inserter(m_session.origin.warnings));
        m_offsets = manifest.offsets;
        m_started = manifest.started;
        if (m_hasVideo) {
            annotations.scenes = manifest.scenes;
        } else if (!manifest.scenes.empty()) {
            m_session.origin.warnings.emplace_back(
                "session.json: Its scenes were left out, since the folder has no video.");
        }
    }

    void addLog(Faults& faults, const Task& task) {
        Logcat log = readLogcat(faults, task);
        std::ranges::move(log.launches, std::back_inserter(m_session.origin.reported));
        m_session.origin.failedRuns += log.failedLaunches;
        std::ranges::move(
            placeMarkers(log.markerLines, m_capture.get(), m_session.origin.facts, faults),
            std::back_inserter(m_session.annotations.markers));
    }

    /// A counter of the same name in the capture gives way.
    void addCounters(Faults& faults, const Task& task) {
        std::vector<Counter>& counters = m_capture ? m_capture->counters : m_activity.counters;
        for (Counter& counter : readCounters(faults, activityClock(m_offsets.counters), task)) {
            std::erase_if(counters, [&](const Counter& own) { return own.name == counter.name; });
            counters.push_back(std::move(counter));
        }
    }

    bool m_isFilmstrip;
    Session m_session;
    std::shared_ptr<Capture> m_capture;
    ScreenshotReader m_screenshot;
    Activity m_activity;
    bool m_hasVideo;
    Offsets m_offsets;
    std::optional<ZonedTime> m_started;
    std::optional<Nanos> m_guessedStart;
};

std::vector<SessionReader> readCapture(const Source& source, const fs::path& file,
                                       std::string_view format, const Task& task) {
    Faults faults(file);
    std::vector<SessionReader> readers;
    if (source.mapping && format.empty()) {
        Reading reading = readMappedTable(*source.mapping, faults, task);
        readers.emplace_back(source).take(std::move(reading), mappedFormat, faults.warnings());
        return readers;
    }
    const Importer& importer = chooseImporter(file, format);
    std::vector<Reading> readings;
    if (importer.readRuns != nullptr) {
        readings = importer.readRuns(faults, task);
    } else {
        readings.push_back(importer.read(faults, task));
    }
    for (Reading& reading : readings) {
        readers.emplace_back(source).take(std::move(reading), importer.info.id, faults.warnings());
    }
    return readers;
}

std::vector<SessionContent> readRuns(const Source& source, std::string_view format,
                                     const Task& task) {
    constexpr double captureShare = 0.9;
    std::vector<SessionReader> readers;
    if (source.capture) {
        readers = readCapture(source, *source.capture, format, task.part(0, captureShare));
    } else {
        readers.emplace_back(source);
    }
    std::vector<SessionContent> sessions;
    for (SessionReader& reader : readers) {
        if (source.isFolder) {
            reader.readParts(source.folder, sessions.size() + 1, readers.size(),
                             task.part(captureShare, 1));
        }
        if (readers.size() > 1) {
            reader.nameAsRun(sessions.size() + 1);
        }
        sessions.push_back(reader.finish());
    }
    task.report(1);
    return sessions;
}

} // namespace

std::vector<SessionContent> read(const Source& source, std::string_view format, const Task& task) {
    std::vector<SessionContent> runs =
        namingMembers(source.unpacked, [&] { return readRuns(source, format, task); });
    for (SessionContent& run : runs) {
        if (run.screenshot) {
            // Its files must last as long as it does.
            run.screenshot = [own = std::move(run.screenshot),
                              unpacked = source.unpacked](std::size_t index) {
                return namingMembers(unpacked, [&] { return own(index); });
            };
        }
    }
    return runs;
}

} // namespace framelens::importers
