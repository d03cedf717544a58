#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "src/importers/folder/folder_listing.h"
#include "src/importers/folder/manifest.h"
#include "src/importers/folder/screenshots.h"
#include "src/importers/folder/side_tables.h"
#include "src/importers/near_misses.h"
#include "src/importers/registry.h"
#include "src/importers/text/encoding.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace framelens::importers {

namespace fs = std::filesystem;

namespace {

std::string defaultName(const Source& source) {
    fs::path name = source.path.filename();
    if (!source.isFolder) {
        name = asciiLower(name.extension().string()) == ".gz" ? name.stem().stem() : name.stem();
    }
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
    explicit SessionReader(const Source& source) {
        m_session.origin = {.path = source.path, .format = "video"};
        m_session.annotations.labels = source.folderLabels;
        m_session.annotations.labels.name = defaultName(source);
    }

    void readCapture(const fs::path& file, std::string_view format, const Task& task) {
        const Importer& importer = chooseImporter(file, format);
        Faults faults(file);
        Reading reading = importer.read(faults, task);
        m_capture = std::make_shared<Capture>(std::move(reading.capture));
        m_session.origin.format = importer.info.id;
        m_session.origin.facts = std::move(reading.facts);
        m_session.origin.warnings = faults.warnings();
        if (!reading.app.empty()) {
            m_session.annotations.labels.app = std::move(reading.app);
        }
        m_session.annotations.labels.device = std::move(reading.device);
    }

    void readParts(const fs::path& folder, const Task& task) {
        const FolderListing listing = FolderListing::of(folder);
        readPart(listing.manifest, [&](Faults& faults) { apply(readManifest(faults)); });
        readPart(listing.markers, [&](Faults& faults) {
            m_session.annotations.markers = readMarkers(faults, clock(m_offsets.markers));
        });
        readPart(listing.counters, [&](Faults& faults) { addCounters(faults, task); });
        readPart(listing.screenshots, [&](Faults& faults) {
            for (auto& [time, file] : findScreenshots(faults, clock(m_offsets.screenshots), task)) {
                m_session.screenshotTimes.push_back(time);
                m_screenshotFiles.push_back(std::move(file));
            }
        });
    }

    SessionContent finish() {
        m_session.capture = std::move(m_capture);
        m_session.annotations.normalise();
        return {std::move(m_session), std::move(m_screenshotFiles)};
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

    PartClock clock(std::optional<Nanos> offset) const { return {m_capture.get(), offset}; }

    void apply(const Manifest& manifest) {
        Annotations& annotations = m_session.annotations;
        for (const auto label :
             {&Labels::name, &Labels::app, &Labels::version, &Labels::device, &Labels::scenario}) {
            if (!(manifest.labels.*label).empty()) {
                annotations.labels.*label = manifest.labels.*label;
            }
        }
        annotations.labels.tags = manifest.labels.tags;
        annotations.choices = manifest.choices;
        annotations.videoOffset = manifest.offsets.video.value_or(Nanos{});
        m_offsets = manifest.offsets;
    }

    /// A counter of the same name in the capture gives way.
    void addCounters(Faults& faults, const Task& task) {
        if (!m_capture) {
            faults.warn("Counters are kept with a capture, and this session has only a video.");
            return;
        }
        for (Counter& counter : readCounters(faults, clock(m_offsets.counters), task)) {
            std::erase_if(m_capture->counters,
                          [&](const Counter& own) { return own.name == counter.name; });
            m_capture->counters.push_back(std::move(counter));
        }
    }

    Session m_session;
    std::shared_ptr<Capture> m_capture;
    std::vector<fs::path> m_screenshotFiles;
    Offsets m_offsets;
};

} // namespace

SessionContent read(const Source& source, std::string_view format, const Task& task) {
    constexpr double captureShare = 0.9;
    SessionReader reader(source);
    if (source.capture) {
        reader.readCapture(*source.capture, format, task.part(0, captureShare));
    }
    if (source.isFolder) {
        reader.readParts(source.path, task.part(captureShare, 1));
    }
    task.report(1);
    return reader.finish();
}

} // namespace framelens::importers
