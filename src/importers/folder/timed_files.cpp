#include "src/importers/folder/timed_files.h"

#include "framelens/core/text.h"
#include "src/importers/folder/name_times.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/text/date_stamp.h"
#include "src/importers/text/encoding.h"

namespace framelens::importers {

namespace fs = std::filesystem;

std::vector<std::string> stemsOf(const std::vector<fs::path>& files) {
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const fs::path& file : files) {
        names.push_back(file.stem().string());
    }
    return names;
}

std::vector<TimedFile> timedByName(const std::vector<fs::path>& files, const PartClock& clock,
                                   Faults& faults) {
    const std::vector<std::optional<Nanos>> times = timesFromNames(stemsOf(files));
    std::vector<Nanos> known;
    for (const auto& time : times) {
        if (time) {
            known.push_back(*time);
        }
    }
    const Nanos usual = known.empty() ? Nanos{} : medianOf(known);
    std::vector<TimedFile> timed;
    std::vector<fs::path> untimed;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (times[i] && std::chrono::abs(*times[i] - usual) < longestCapture) {
            timed.push_back({*times[i], files[i]});
        } else {
            untimed.push_back(files[i]);
        }
    }
    warnOfLeftOut(untimed, "with no usable time in the name", faults);
    if (timed.empty()) {
        return {};
    }

    std::ranges::stable_sort(timed, {}, &TimedFile::time);
    const TimeRange extent{timed.front().time, timed.back().time};
    const bool byDate = findDateStamp(timed.front().file.stem().string()) == extent.start;
    const Nanos shift = (byDate ? clock.forDates(extent.start) : clock).shiftFor(extent, faults);
    for (TimedFile& each : timed) {
        each.time += shift;
    }
    return timed;
}

void warnOfLeftOut(const std::vector<fs::path>& files, std::string_view reason, Faults& faults) {
    if (!files.empty()) {
        faults.warn("Left out " + countText(files.size(), "file") + " " + std::string(reason) +
                    (files.size() == 1 ? ": " : ", such as ") +
                    quotedExcerpt(files.front().filename().string()) + ".");
    }
}

} // namespace framelens::importers
