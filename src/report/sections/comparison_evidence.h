#pragma once

#include "src/report/sections/documents.h"

// The charts and pictures behind a comparison's table.
namespace framelens::report {

struct ComparisonInput {
    const app::Comparison& comparison;
    Color candidateColor;
    const DocumentOptions& options;
    const Task& task;
};

void addRunDots(Part& part, const ComparisonInput& input);
void addTrend(Part& part, const ComparisonInput& input);
void addFrameCharts(Part& part, const ComparisonInput& input);
void addFilmstrips(Part& part, const ComparisonInput& input);

/// The progress curves and the score's parts of each scene that both sides have.
void addLoadCurves(Part& part, const ComparisonInput& input);

} // namespace framelens::report
