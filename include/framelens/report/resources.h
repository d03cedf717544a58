#pragma once

#include "framelens/app/resources.h"
#include "framelens/report/document.h"
#include "framelens/report/json.h"

// Counters' figures as people and scripts read them.
namespace framelens::report {

/// A unit that keeps the numbers short: bytes become KB, MB or GB, each a thousand of the last.
struct ShownUnit {
    std::string name;
    double size = 1; ///< In the counter's own unit.
};

ShownUnit shownUnit(std::string_view unit, double greatest);

/// "41.5%", "1.25 MB/s".
std::string amountText(double value, std::string_view unit);

/// "mean", "peak", "total" and so on.
std::string_view statisticName(const metrics::Quantity& quantity);

/// "peak 91.0% · growth +12.5 MB".
std::string figuresText(std::span<const metrics::ResourceFigure> figures);

/// What a reader of the figures should know: readings that are missing, whose traffic it is.
std::string remarksOn(const metrics::Resource& resource, const app::ResourceReview& review);

/// The most telling figure, with the next as its note.
Card resourceCard(const metrics::Resource& resource, const app::ResourceReview& review);

/// "5 min", "40 s": how long each end is.
std::string endLengthText(const app::Drift& drift);

/// The resources to chart when there is room for `most` charts, by their positions. Those of one
/// kind and unit share a chart.
using ResourceGroups = std::vector<std::vector<std::size_t>>;
ResourceGroups usualGroups(std::span<const metrics::Resource> resources, std::size_t most);
ResourceGroups groupsOf(std::span<const metrics::Resource> resources,
                        const std::vector<bool>& shown);

/// "Temperature"; for a counter of no known kind, its label.
std::string groupTitle(const metrics::Resource& first);

/// An array with an object for each counter.
Json resourcesJson(const Session& session, const app::Review& review);

} // namespace framelens::report
