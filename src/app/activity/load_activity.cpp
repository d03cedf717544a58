#include "framelens/app/load_activity.h"

#include "framelens/importers/guesses.h"
#include "framelens/metrics/load_quantities.h"
#include "src/app/activity/moments.h"

#include <algorithm>

namespace framelens::app {
namespace {

void put(SceneLoad& load, std::string_view key, Nanos value, Nanos resolution) {
    load.metrics[std::string(key)] = toMillis(value);
    load.resolutions[std::string(key)] = toMillis(resolution);
}

void put(SceneLoad& load, std::string_view key, const std::optional<Moment>& moment, Nanos start) {
    if (moment) {
        put(load, key, moment->time - start, moment->resolution);
    }
}

/// Whoever reads a figure must learn that it rests on a guess.
void repeatGuesses(const Session& session, Notes& notes) {
    std::ranges::copy_if(session.origin.warnings, std::back_inserter(notes),
                         [](const std::string& warning) {
                             return warning.find(importers::guessPhrase) != warning.npos;
                         });
    if (session.capture && session.video &&
        session.annotations.videoAlignment == VideoAlignment::Assumed) {
        notes.emplace_back("The video has not been lined up with the frame log, so layout load, "
                           "CPU stable and render after download may be shifted.");
    }
}

} // namespace

void addActivityMetrics(SceneLoad& load, const Session& session, TimeRange range,
                        const PictureSimilarity& similarity) {
    const Series& nodes = layoutNodesOf(session);
    const Series& cpu = cpuLoadOf(session);
    const std::optional<Arrivals> arrivals = arrivalsOf(session);
    Notes& notes = load.warnings;
    if (!nodes.times.empty() || !cpu.times.empty() || arrivals) {
        repeatGuesses(session, notes);
    }

    const auto layout = nodes.times.empty() ? std::nullopt : layoutLoad(nodes, range, notes);
    put(load, metrics::layoutLoadKey, layout, range.start);
    const std::optional<Moment> render = renderComplete(layout, range, similarity, notes);
    put(load, metrics::renderCompleteKey, render, range.start);
    if (!cpu.times.empty()) {
        put(load, metrics::cpuStableKey, cpuStable(cpu, range, notes), range.start);
    }
    if (render && arrivals) {
        if (const auto download = lastDownload(*arrivals, {range.start, render->time}, notes)) {
            put(load, metrics::renderAfterDownloadKey, render->time - download->time,
                render->resolution + download->resolution);
        }
    }
}

std::string whyLoadLacks(const Session& session, std::string_view key) {
    const bool hasDumps = !layoutNodesOf(session).times.empty();
    if (key == metrics::layoutLoadKey) {
        return hasDumps ? "The scene is not followed by five layout dumps in a row with the same, "
                          "new number of nodes; keep dumping for longer."
                        : "It needs uiautomator dumps, named by their times, in the session "
                          "folder's layouts/.";
    }
    if (key == metrics::renderCompleteKey) {
        return std::string(hasDumps ? "Between the layout load and the dump before it"
                                    : "In the whole scene") +
               ", no picture has an SSIM under 0.90 against the one 100 ms before.";
    }
    if (key == metrics::cpuStableKey) {
        return cpuLoadOf(session).times.empty()
                   ? "It needs a cpu_pct column in the session folder's counters.csv."
                   : "The CPU was not read during the scene, or did not come to rest for a second "
                     "after it; record for longer.";
    }
    if (key == metrics::renderAfterDownloadKey) {
        if (session.activity && !session.activity->trafficFormat.empty() &&
            session.activity->downloads.empty()) {
            return "The session folder's traffic file could not be read, or holds no download.";
        }
        return arrivalsOf(session)
                   ? "It needs a render complete, and a download that ends between the scene's "
                     "start and that."
                   : "It needs a HAR or pcap file in the session folder, or a net_rx_bytes column "
                     "in its counters.csv.";
    }
    if (key == metrics::performanceScoreKey || key == metrics::partialScoreKey) {
        return "It needs its parts, and a population of at least five runs.";
    }
    return "The picture does not change between the start and the end.";
}

LoadTracks loadTracksOf(const Session& session) {
    const std::optional<Arrivals> arrivals = arrivalsOf(session);
    return {layoutNodesOf(session), cpuLoadOf(session), arrivals ? ratesOf(*arrivals) : Series{}};
}

} // namespace framelens::app
