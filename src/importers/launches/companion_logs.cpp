#include "src/importers/launches/companion_logs.h"

#include "src/importers/launches/logcat.h"
#include "src/importers/registry.h"

#include <algorithm>

namespace framelens::importers {

namespace fs = std::filesystem;

std::vector<fs::path> logcatsAmong(const std::vector<fs::path>& files) {
    std::vector<fs::path> logs;
    std::ranges::copy_if(files, std::back_inserter(logs), [](const fs::path& file) {
        try {
            const Sample sample = Sample::of(file);
            const Importer* importer = isLogcat(sample) ? importerFor(sample) : nullptr;
            return importer != nullptr && importer->info.id == "logcat";
        } catch (const Error&) {
            return false;
        }
    });
    return logs;
}

void setLogcatsAside(std::vector<fs::path>& captures, std::size_t videos,
                     std::vector<Problem>& skipped) {
    if (captures.size() + videos < 2) {
        return;
    }
    const std::vector<fs::path> logs = logcatsAmong(captures);
    if (logs.size() == captures.size() && videos == 0) {
        return;
    }
    for (const fs::path& log : logs) {
        std::erase(captures, log);
    }
    if (captures.size() > 1 || videos > 1) {
        for (const fs::path& log : logs) {
            skipped.push_back(
                {.file = log,
                 .cause = "This log is beside several sessions, and could be of any.",
                 .remedy = "Give each session a folder, or import the log by itself."});
        }
    }
}

} // namespace framelens::importers
