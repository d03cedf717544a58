#include "framelens/app/drops.h"
#include "framelens/app/findings.h"
#include "framelens/app/load_activity.h"
#include "framelens/core/scratch_folder.h"
#include "framelens/importers/column_mapping.h"
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cmath>
#include <fstream>

namespace framelens::test {
namespace {

namespace fs = std::filesystem;

/// An empty folder, the same for every input.
fs::path freshFolder() {
    static const ScratchFolder scratch({});
    fs::path folder = scratch.path() / "session";
    fs::remove_all(folder);
    fs::create_directory(folder);
    return folder;
}

fs::path write(const fs::path& file, std::string_view content) {
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

void checkStream(const Stream& stream) {
    expect(stream.ends.size() == stream.frameTimes.size(), "every frame has a time");
    expect(std::ranges::is_sorted(stream.ends), "frames are in order");
    expect(std::ranges::is_sorted(stream.fpsReadings.times), "samples are in order");
}

/// Whatever an importer accepts must also be measurable.
void measure(const Session& session) {
    if (session.capture) {
        std::ranges::for_each(session.capture->streams, checkStream);
        // Figures for each second of a month would take all of the fuzzer's time.
        if (session.capture->streams.front().span().length() > std::chrono::hours(1)) {
            return;
        }
    }
    if (const app::Review review = app::review(session); review.timeline) {
        app::dropsIn(app::episodesOf(session, review), TimeRange{Nanos{}, std::chrono::hours(1)},
                     session.annotations);
        app::findingsOf(session, review);
    }
    for (const auto& [key, value] : app::figuresOf(session).metrics) {
        expect(std::isfinite(value), key + " is a number");
    }
    app::loadTracksOf(session);
}

void readAndMeasure(const importers::Source& source, std::string_view format = {}) {
    for (const SessionContent& run : importers::read(source, format)) {
        measure(run.session);
    }
}

void readAs(std::string_view format, std::string_view input) {
    const fs::path file = write(freshFolder() / "capture", input);
    readAndMeasure({.path = file, .capture = file}, format);
}

/// Sniffing, archives, and the advice for a file that is no capture.
void recognise(std::string_view input) {
    const importers::TableOptions tables{.onUnknown = [](const importers::UnknownTable&) {}};
    const auto isVideo = [](const fs::path&) { return false; };
    const fs::path file = write(freshFolder() / "capture.csv", input);
    for (const importers::Source& source :
         importers::discover(file, isVideo, {}, {}, {}, &tables).sources) {
        readAndMeasure(source);
    }
}

/// The mapping is what stands before the first blank line; without one, it is guessed.
void readMapped(std::string_view input) {
    const std::size_t blank = input.find("\n\n");
    const fs::path file =
        write(freshFolder() / "table.csv", input.substr(blank == input.npos ? 0 : blank + 2));
    importers::ColumnMapping mapping;
    if (blank != input.npos) {
        mapping = importers::parseMapping(input.substr(0, blank));
    } else {
        const importers::TableOptions tables{
            .onUnknown = [&](const importers::UnknownTable& table) { mapping = table.guess; }};
        importers::discover(file, [](const fs::path&) { return false; }, {}, {}, {}, &tables);
    }
    std::string assignments;
    for (const std::string& assignment : importers::assignmentsOf(mapping)) {
        assignments += assignment + '\n';
    }
    readAndMeasure({.path = file,
                    .capture = file,
                    .mapping = std::make_shared<const importers::ColumnMapping>(
                        importers::parseMapping(assignments))});
}

fs::path sessionFolder() {
    fs::path folder = freshFolder();
    std::string frames = "frame_time_ms\n";
    for (int frame = 0; frame < 60; ++frame) {
        frames += frame % 20 == 0 ? "400\n" : "50\n";
    }
    write(folder / "frames.csv", frames);
    return folder;
}

void readFolder(const fs::path& folder) {
    readAndMeasure(
        {.path = folder, .capture = folder / "frames.csv", .isFolder = true, .folder = folder});
}

FuzzTarget partTarget(std::string name, const char* file) {
    return {std::move(name), [file](std::string_view input) {
                const fs::path folder = sessionFolder();
                write(folder / file, input);
                readFolder(folder);
            }};
}

/// Each line is a screenshot's name.
void readScreenshotNames(std::string_view input) {
    const fs::path folder = sessionFolder();
    for (int count = 0; count < 8 && !input.empty(); ++count) {
        std::string name(input.substr(0, std::min<std::size_t>(input.find('\n'), 200)));
        input.remove_prefix(std::min(input.size(), name.size() + 1));
        std::erase_if(name, [](char c) { return c == '/' || c == '\0'; });
        write(folder / "screenshots" / (name + ".png"), "\x89PNG\r\n\x1A\n");
    }
    readFolder(folder);
}

} // namespace

std::vector<FuzzTarget> fileTargets() {
    std::vector<FuzzTarget> targets{{"recognise", recognise},
                                    {"mapped", readMapped},
                                    {"screenshot-names", readScreenshotNames},
                                    partTarget("manifest", "session.json"),
                                    partTarget("markers", "markers.csv"),
                                    partTarget("counters", "counters.csv"),
                                    partTarget("layout", "layouts/1000.xml"),
                                    partTarget("traffic", "traffic")};
    for (const importers::FormatInfo& format : importers::formats()) {
        targets.push_back({std::string(format.id),
                           [id = format.id](std::string_view input) { readAs(id, input); }});
    }
    return targets;
}

} // namespace framelens::test
