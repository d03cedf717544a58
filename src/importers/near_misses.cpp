#include "src/importers/near_misses.h"

#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "src/importers/formats/framestats.h"
#include "src/importers/formats/gamebench.h"
#include "src/importers/table/header.h"

#include <algorithm>
#include <array>
#include <string>

namespace framelens::importers {

using namespace std::string_view_literals;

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

bool isZip(const Sample& sample) {
    return sample.bytes.starts_with("PK\x03\x04");
}

bool isWorkbook(const Sample& sample) {
    const auto holds = [&](std::string_view part) { return sample.bytes.find(part) != part.npos; };
    return sample.bytes.starts_with("\xD0\xCF\x11\xE0") ||
           (isZip(sample) &&
            (holds("[Content_Types].xml") || holds("xl/work") || holds("opendocument.spread")));
}

bool isArchive(const Sample& sample) {
    constexpr std::array starts{"7z\xBC\xAF"sv, "Rar!\x1A"sv, "\xFD\x37zXZ"sv, "BZh9"sv,
                                "\x28\xB5\x2F\xFD"sv};
    const std::string_view bytes = sample.bytes;
    return isZip(sample) || (bytes.size() > 262 && bytes.substr(257, 5) == "ustar") ||
           std::ranges::any_of(starts, [&](auto start) { return bytes.starts_with(start); });
}

bool isSummary(const Sample& sample) {
    return hasColumns(sample, {"01minfps"}) || hasColumns(sample, {"avgfps", "application"}) ||
           hasColumns(sample, {"applicationname", "averagefpsapplication"}) ||
           hasColumns(sample, {"frames", "timems", "avg"}) ||
           sample.contains("benchmark completed,") ||
           (sample.contains("Frames: ") && sample.contains(" - Time: ") &&
            sample.contains(" - Avg: "));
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
};

constexpr std::array<NearMiss, 17> nearMisses{{
    {isEmpty, "The file is empty.", "Check that the tool had finished writing it."},
    {isWorkbook, "This is an office document.", "Save the sheet as CSV, and import that."},
    {isArchive, "This is an archive.", "Unpack it, and import the files or folder inside."},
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
    {isSummary, "This is a summary of a run, and holds none of its frames.",
     "Import the frame log that the tool wrote beside it."},
    {isGfxinfoDump, gfxinfoWithoutFrames, gfxinfoRemedy},
    {isGameBenchPart,
     "This is what GameBench says of a session's janks, markers, stability, resources or device, "
     "and holds no frame rates.",
     "Keep it in one folder with the answer of /v1/sessions/ID/fps, and import that."},
    {[](const Sample& s) { return hasColumns(s, {"events", "frametime"}); },
     "This is an Unreal CSV profile, which FrameLens does not read."},
    {[](const Sample& s) { return s.contains("present2present") || s.contains("TimeStats:"); },
     "This is a SurfaceFlinger timestats dump, which holds totals and no frames.",
     "Capture with: adb shell dumpsys SurfaceFlinger --latency LAYER"},
    {[](const Sample& s) { return s.contains("tracing_mark_write") || s.contains("# tracer:"); },
     "This is an atrace log, which FrameLens does not read."},
    {isJson, "This is a JSON file, but not a capture that FrameLens recognises."},
    {isMarkersOrCounters,
     "This looks like the markers or counters of a session, and holds no frames.",
     "Put it beside the capture as markers.csv or counters.csv, and import their folder."},
    {[](const Sample& s) { return hasColumns(s, {"frametime"}) || hasColumns(s, {"timestamp"}); },
     "The table does not say what unit its times are in.",
     "If each row is a frame, name the column frame_time_ms, or timestamp_ns, _us, _ms or _s."},
    {[](const Sample&) { return true; },
     "This is not a capture that FrameLens recognises: no header names a frame_time_ms or "
     "timestamp_ms column, or those of a known tool."},
}};

std::string whatIsRead() {
    std::string text = "It reads ";
    for (const FormatInfo& format : formats()) {
        text.append(format.name).append(", ");
    }
    return text + "session folders and videos.";
}

} // namespace

bool accompaniesRun(const Sample& sample) {
    return !sample.isBinary &&
           (isSummary(sample) || isMarkersOrCounters(sample) || isGameBenchPart(sample));
}

Problem whyNoCapture(const std::filesystem::path& file, const Sample& sample) {
    const NearMiss& miss =
        *std::ranges::find_if(nearMisses, [&](const NearMiss& m) { return m.matches(sample); });
    return {file, std::nullopt, std::string(miss.cause),
            miss.remedy.empty() ? whatIsRead() : std::string(miss.remedy)};
}

} // namespace framelens::importers
