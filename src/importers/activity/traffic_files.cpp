#include "src/importers/activity/traffic_files.h"

#include "framelens/core/error.h"
#include "src/importers/activity/traffic.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/text/encoding.h"

#include <algorithm>

namespace framelens::importers {

namespace fs = std::filesystem;

namespace {

struct TrafficFiles {
    std::vector<fs::path> hars;
    std::vector<fs::path> captures;
};

TrafficFiles trafficAmong(const std::vector<fs::path>& files) {
    TrafficFiles found;
    for (const fs::path& file : files) {
        try {
            if (const Sample sample = Sample::of(file); isTraffic(sample)) {
                (isHar(sample) ? found.hars : found.captures).push_back(file);
            }
        } catch (const Error&) {
            continue; // Discovery has listed it as skipped.
        }
    }
    return found;
}

/// What two files both hold, as when a log is saved twice, counts once.
void join(Traffic& all, Traffic more) {
    std::ranges::sort(more.downloads);
    std::vector<Download> both;
    std::ranges::set_union(all.downloads, more.downloads, std::back_inserter(both));
    all.downloads = std::move(both);
    if (more.extent) {
        all.cover(*more.extent);
        all.resolution = std::max(all.resolution, more.resolution);
    }
}

std::vector<std::string> readTraffic(const TrafficFiles& files, const PartClock& clock,
                                     Activity& activity, const Task& task) {
    const auto& [hars, captures] = files;
    const std::vector<fs::path>& chosen = hars.empty() ? captures : hars;
    std::vector<std::string> warnings;
    if (chosen.empty()) {
        return warnings;
    }
    const auto keepWarnings = [&](const Faults& faults) {
        for (const std::string& warning : faults.warnings()) {
            warnings.push_back(toUtf8(faults.file().filename().string()) + ": " + warning);
        }
    };
    activity.trafficFormat = hars.empty() ? "pcap" : "har";
    Traffic all;
    for (const fs::path& file : chosen) {
        Faults faults(file);
        Traffic traffic = (hars.empty() ? readPacketCapture : readHar)(faults, task);
        if (traffic.downloads.empty()) {
            faults.warn("The file holds no download.");
        }
        join(all, std::move(traffic));
        keepWarnings(faults);
    }
    if (!hars.empty() && !captures.empty()) {
        Faults faults(captures.front());
        faults.warn("It was not read, since the folder's HAR file tells of the same traffic.");
        keepWarnings(faults);
    }
    if (!all.downloads.empty()) {
        Faults faults(chosen.front());
        if (all.extent->length() > longestCapture) {
            faults.refuse("The times of the folder's traffic span over a month.",
                          "Keep only the log of this session in the folder.");
        }
        const Nanos shift = clock.shiftFor(*all.extent, faults);
        for (Download& download : all.downloads) {
            download.range = {download.range.start + shift, download.range.end + shift};
        }
        keepWarnings(faults);
    }
    activity.downloads = std::move(all.downloads);
    activity.trafficResolution = all.resolution;
    return warnings;
}

} // namespace

std::vector<std::string> readTrafficAmong(const std::vector<fs::path>& files,
                                          const PartClock& clock, Activity& activity,
                                          const Task& task) {
    try {
        return readTraffic(trafficAmong(files), clock, activity, task);
    } catch (const Error& failure) {
        // Neither the other files nor a counter stand in: they would give another last download.
        Problem problem = failure.problem();
        problem.file = problem.file.filename();
        problem.cause += " The traffic was left out, so there is no render after download.";
        return {toUtf8(problem.text())};
    }
}

} // namespace framelens::importers
