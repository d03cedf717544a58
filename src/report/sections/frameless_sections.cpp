#include "framelens/report/reported.h"
#include "src/report/charts/pictures.h"
#include "src/report/sections/session_sections.h"

namespace framelens::report {

void addReported(Part& part, const SessionInput& input) {
    const std::vector figures = app::reportedFigures(input.session().origin.reported);
    part.add("Reported timings", {reportedCards(figures), reportedTable(figures)});
}

void addLoneScreenshots(Part& part, const SessionInput& input) {
    const std::vector<Nanos>& times = input.session().screenshotTimes;
    if (!input.review().timeline && !times.empty() && input.options.pictures) {
        part.add("Screenshots", {screenshotsChart(input.reviewed, {times.front(), times.back()},
                                                  "On screen", input.task)});
    }
}

} // namespace framelens::report
