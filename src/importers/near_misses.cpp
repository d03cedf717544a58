#include "src/importers/near_misses.h"

#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "src/importers/activity/traffic.h"
#include "src/importers/archive/archive.h"
#include "src/importers/formats/framestats.h"
#include "src/importers/formats/gamebench.h"
#include "src/importers/mapping/loose_table.h"
#include "src/importers/table/header.h"

#include <algorithm>
#include <array>
#include <string>

namespace framelens::importers {

namespace {

bool hasColumns(const Sample& sample, std::initializer_list<std::string_view> keys) {
    const auto hasAll = [&](const Header& header) {
        return std::ranges::all_of(keys, [&](std::string_view key) { return header.has(key); });
    };
    return findHeader(sample.text, hasAll).has_value();
}

bool isEmpty(const Sample& sample) {
    return !sample.isBinary && sample.isWhole && trimmed(sample.text).empty();
}

bool isWorkbook(const Sample& sample) {
    return sample.bytes.starts_with("\xD0\xCF\x11\xE0") || packingOf(sample) == Packing::Office;
}

bool isOtherArchive(const Sample& sample) {
    return sample.bytes.starts_with("7z\xBC\xAF") || sample.bytes.starts_with("Rar!\x1A");
}

bool isLayerList(const Sample& sample) {
    return sample.contains("RequestedLayerState{") ||
           (sample.contains("#0\n") &&
            (sample.contains("SurfaceView") || sample.contains("ActivityRecord{") ||
             sample.contains("StatusBar#")));
}

bool isMangoHudSummary(const Sample& sample) {
    return hasColumns(sample, {"01minfps"});
}

bool isFrameViewSummary(const Sample& sample) {
    return hasColumns(sample, {"avgfps", "application"});
}

bool isOcatSummary(const Sample& sample) {
    return hasColumns(sample, {"applicationname", "averagefpsapplication"});
}

bool isFrapsSummary(const Sample& sample) {
    return hasColumns(sample, {"frames", "timems", "avg"}) ||
           (sample.contains("Frames: ") && sample.contains(" - Time: ") &&
            sample.contains(" - Avg: "));
}

bool isAfterburnerSummary(const Sample& sample) {
    return sample.contains("benchmark completed,");
}

bool isSummary(const Sample& sample) {
    return isMangoHudSummary(sample) || isFrameViewSummary(sample) || isOcatSummary(sample) ||
           isFrapsSummary(sample) || isAfterburnerSummary(sample);
}

bool isTable(const Sample& sample) {
    return LooseTable::in(sample.text).has_value();
}

bool isMarkersOrCounters(const Sample& sample) {
    return hasColumns(sample, {"starts", "ends"}) || hasColumns(sample, {"times"});
}

bool isJson(const Sample& sample) {
    const std::string_view text = trimmed(sample.text);
    return text.starts_with('{') ||
           (text.starts_with('[') && trimmed(text.substr(1)).find_first_of("{[\"]") == 0);
}

/// A kind of file that is mistaken for a capture.
struct NearMiss {
    bool (*matches)(const Sample&);
    std::string_view cause;
    std::string_view remedy; ///< Empty to list the formats that are read.
    bool mayBeMapped = false;
};

constexpr std::string_view mapColumns =
    "Map its columns in the window, or with --map frame_time_ms=COLUMN, timestamp_ms=COLUMN or "
    "fps=COLUMN (for _ms: _s, _us or _ns).";

constexpr auto nearMisses = std::to_array<NearMiss>({
    {isEmpty, "The file is empty.", "Check that the tool had finished writing it."},
    {isWorkbook, "This is an office document.", "Save the sheet as CSV, and import that."},
    {[](const Sample& s) { return packingOf(s) == Packing::Program; },
     "This is an app's package, not a capture of it.", "Install and run it, and capture that."},
    {isOtherArchive, "This is a 7-Zip or RAR archive.",
     "Unpack it, or pack it again as zip or tar."},
    {isTraffic, "This is a log of network traffic, which holds no frames.",
     "Put it in a folder with one screen recording, and import the folder. For a page's frames, "
     "save a trace from the Performance panel of Chrome's DevTools."},
    {[](const Sample& s) {
         return s.bytes.find("TRACE:\n") < 200 || s.contains("tracing_mark_write") ||
                s.contains("# tracer:");
     },
     "This is an atrace or systrace log, which does not say when frames were shown.",
     "On Android 12 or later, record a Perfetto trace with the data source "
     "android.surfaceflinger.frametimeline; else capture with: adb shell dumpsys gfxinfo PACKAGE "
     "framestats"},
    {[](const Sample& s) { return isPicture(s.bytes); }, "This is a picture, not a capture.",
     "Put it in a folder named screenshots beside the capture, and import their folder."},
    {[](const Sample& s) { return s.bytes.find("ftyp") == 4; },
     "This video cannot be opened; its recording may not have been finished.",
     "Record it again, and let the recorder stop by itself."},
    {[](const Sample& s) { return s.bytes.starts_with("SQLite format 3"); },
     "This is a library or another database, not a capture or a bundle.",
     "To move sessions out of a library, export them as a bundle and import that."},
    {[](const Sample& s) { return s.isBinary; },
     "This is a binary file of a kind that FrameLens does not read."},
    {isMangoHudSummary, "This is MangoHud's summary of a run, and holds none of its frames.",
     "Import the log beside it, which has the same name without _summary."},
    {isFrameViewSummary, "This is FrameView's summary of its runs, and holds none of their frames.",
     "Import the files beside it whose names end in _Log.csv."},
    {isOcatSummary, "This is OCAT's summary of its runs, and holds none of their frames.",
     "Import the files beside it whose names start with OCAT-."},
    {isFrapsSummary, "This is FRAPS's summary of a run, and holds none of its frames.",
     "Tick Frametimes on its FPS tab, and import the file whose name ends in frametimes.csv."},
    {isAfterburnerSummary,
     "This is Afterburner's or RivaTuner's summary of a benchmark, and holds none of its frames.",
     "Under Monitoring, tick Framerate and \"Log history to file\", and import the .hml log; for "
     "every frame, capture with PresentMon."},
    {[](const Sample& s) {
         return s.contains("\tDraw\t") && s.contains("\tProcess\tExecute") &&
                !s.contains("Total frames rendered");
     },
     "This is a gfxinfo profile in the form of Android 5 and earlier, which says how long frames "
     "took to draw but not when they came.",
     "Capture with: adb shell dumpsys SurfaceFlinger --latency LAYER; or from Android 6: adb shell "
     "dumpsys gfxinfo PACKAGE framestats"},
    {isGfxinfoDump, gfxinfoWithoutFrames, gfxinfoRemedy},
    {isGameBenchPart,
     "This is what GameBench says of a session's janks, markers, stability, resources or device, "
     "and holds no frame rates.",
     "Keep it in one folder with the answer of /v1/sessions/ID/fps, and import that."},
    {[](const Sample& s) { return hasColumns(s, {"events", "frametime"}); },
     "This is an Unreal CSV profile, which FrameLens reads only by a mapping.",
     "Map its columns in the window, or with --map frame_time_ms=FrameTime.", true},
    {[](const Sample& s) { return s.contains("present2present") || s.contains("TimeStats:"); },
     "This is a SurfaceFlinger timestats dump, which holds totals and no frames.",
     "Capture with: adb shell dumpsys SurfaceFlinger --latency LAYER"},
    {isLayerList, "This is SurfaceFlinger's list of layers, which holds their names and no frames.",
     "Take the app's layer from it (for a game, its SurfaceView), and capture with: adb shell "
     "dumpsys SurfaceFlinger --latency LAYER"},
    {[](const Sample& s) { return s.contains("<hierarchy") && s.contains("<node"); },
     "This is a uiautomator dump of a screen's layout, which holds no frames or times.",
     "Name it by its time and put it in a folder named layouts beside a screen recording. For the "
     "app's frames, capture with: adb shell dumpsys gfxinfo PACKAGE framestats"},
    {isJson, "This is a JSON file, but not a capture that FrameLens recognises."},
    {[](const Sample& s) { return hasColumns(s, {"starts", "ends"}); },
     "This looks like the markers of a session, and holds no frames.",
     "Put it beside the capture as markers.csv, and import their folder."},
    {[](const Sample& s) { return hasColumns(s, {"times"}) && !hasColumns(s, {"fps"}); },
     "This looks like the counters of a session, and holds no frames.",
     "Put it beside the capture as counters.csv, and import their folder. If it does hold frames, "
     "map its columns in the window, or with --map.",
     true},
    {[](const Sample& s) { return hasColumns(s, {"frametime"}) || hasColumns(s, {"timestamp"}); },
     "The table does not say what unit its times are in.", mapColumns, true},
    {isTable,
     "This table is not a capture that FrameLens recognises: it has no frame_time_ms or "
     "timestamp_ms column, nor those of a known tool.",
     mapColumns, true},
    {[](const Sample&) { return true; },
     "This is not a capture that FrameLens recognises: no header names a frame_time_ms or "
     "timestamp_ms column, or those of a known tool."},
});

const NearMiss& nearMissOf(const Sample& sample) {
    return *std::ranges::find_if(nearMisses, [&](const NearMiss& m) { return m.matches(sample); });
}

std::string whatIsRead() {
    std::string text = "It reads ";
    for (const FormatInfo& format : formats()) {
        text.append(format.name).append(", ");
    }
    return text + "session folders, videos, and zip and tar archives of those.";
}

} // namespace

bool accompaniesRun(const Sample& sample) {
    return !sample.isBinary &&
           (isSummary(sample) || isMarkersOrCounters(sample) || isGameBenchPart(sample));
}

bool mayBeMapped(const Sample& sample) {
    return nearMissOf(sample).mayBeMapped;
}

Problem whyNoCapture(const std::filesystem::path& file, const Sample& sample) {
    const NearMiss& miss = nearMissOf(sample);
    return {file, std::nullopt, std::string(miss.cause),
            miss.remedy.empty() ? whatIsRead() : std::string(miss.remedy)};
}

} // namespace framelens::importers
