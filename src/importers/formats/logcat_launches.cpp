#include "src/importers/importer.h"
#include "src/importers/launches/launch_text.h"
#include "src/importers/launches/logcat.h"

namespace framelens::importers {
namespace {

Reading read(Faults& faults, const Task& task) {
    Logcat log = readLogcat(faults, task);
    if (log.launches.empty()) {
        faults.refuse(
            R"(This logcat file has no "Displayed" or "Fully drawn" line with a time.)",
            log.markerLines.empty()
                ? "Log while the app starts, with: adb logcat -s ActivityTaskManager "
                  "ActivityManager"
                : "To use its markers, put it in the frame log's folder and import that.");
    }
    Reading reading{.app = onlyPackageOf(log.launches)};
    reading.reported = std::move(log.launches);
    reading.failedRuns = log.failedLaunches;
    reading.addFact("Launch time", "Displayed, which ends at the first frame drawn");
    return reading;
}

} // namespace

Importer logcatImporter() {
    return {{"logcat", "logcat"}, isLogcat, read};
}

} // namespace framelens::importers
