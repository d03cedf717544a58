#pragma once

#include "framelens/app/compare.h"
#include "framelens/metrics/catalogue.h"

// Why two sides' runs may not measure the same thing. Each text is whole sentences, or empty.
namespace framelens::app {

/// Some of a side's sessions.
struct Part {
    std::string name;
    std::vector<const SessionRecord*> records;
};

/// The sessions that gave the values.
Part partOf(const Side& side, const Runs& runs);

/// The median of the sessions, or of their markers of one name; 0 if none has a value.
double typicalValue(const Part& part, const Subject& subject, metrics::Metric metric);

std::string rateWarning(const Part& baseline, const Part& candidate);

/// Of the excluded ranges that lie in the subject.
std::string exclusionWarning(const Part& baseline, const Part& candidate, const Subject& subject);

/// "Scene 2": a name that says only where the scene comes in its recording.
bool isNumberedScene(std::string_view name);

/// If recordings hold different numbers of such scenes.
std::string numberingWarning(const Part& baseline, const Part& candidate);

} // namespace framelens::app
