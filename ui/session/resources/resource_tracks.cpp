#include "ui/session/resources/resource_tracks.h"

#include "ui/session/fps/smoothness_tracks.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <array>
#include <cmath>
#include <limits>

namespace framelens::ui {
namespace {

using metrics::CounterKind;

/// The times whose levels the axis must hold.
std::vector<TimeRange> fittedParts(const metrics::Timeline& timeline, TimeRange visible) {
    const TimeRange span = timeline.stream->span();
    std::vector<TimeRange> parts{span};
    Nanos excludedInView{};
    for (const TimeRange excluded : timeline.excluded) {
        parts.back().end = excluded.start;
        parts.push_back({excluded.end, span.end});
        excludedInView +=
            excluded.overlaps(visible) ? excluded.clippedTo(visible).length() : Nanos{};
    }
    std::erase_if(parts, [](TimeRange part) { return part.empty(); });
    const bool looksAtExcluded = visible != span && 2 * excludedInView > visible.length();
    return parts.empty() || looksAtExcluded ? std::vector{span} : parts;
}

metrics::Extremes extremesOf(std::span<const ChartedResource> group,
                             std::span<const TimeRange> parts) {
    std::optional<metrics::Extremes> both;
    for (const ChartedResource& each : group) {
        for (const TimeRange part : parts) {
            if (const auto own = each.envelope->extremesIn(part)) {
                both = {std::min(own->low, both.value_or(*own).low),
                        std::max(own->high, both.value_or(*own).high)};
            }
        }
    }
    return both.value_or(metrics::Extremes{});
}

/// From 0, but for a temperature, whose 0 means nothing and would hide a rise of a few degrees.
void setAxis(TrackContent& content, CounterKind kind, double low, double high) {
    constexpr double degrees = 5;
    if (kind == CounterKind::Temperature) {
        content.minimum = (std::ceil(low / degrees) - 1) * degrees;
        content.maximum = (std::floor(high / degrees) + 1) * degrees;
        return;
    }
    const bool isLoad = content.unit == "%" && kind != CounterKind::Other;
    content.minimum = low < 0 ? -roundCeiling(-low) : 0;
    content.maximum = low < 0 && high <= 0 ? 0 : roundCeiling(std::max(high, isLoad ? 100.0 : 0.0));
}

QString legendOf(const metrics::CounterTraits& traits) {
    const bool isUnstated =
        traits.kind == CounterKind::Network && traits.traffic == metrics::Traffic::Unstated;
    return isUnstated ? QObject::tr("%1 (app or device: not stated)").arg(toQt(traits.label))
                      : toQt(traits.label);
}

} // namespace

TrackContent resourceContent(const ResourcesModel& model, std::span<const std::size_t> group,
                             const metrics::Timeline& timeline, const TimeScale& scale) {
    std::vector<ChartedResource> charted;
    for (const std::size_t position : group) {
        charted.push_back({&model.resources()[position], &model.envelope(position)});
    }
    return resourceContent(charted, timeline, scale);
}

TrackContent resourceContent(std::span<const ChartedResource> group,
                             const metrics::Timeline& timeline, const TimeScale& scale) {
    const theme::Colors& colors = theme::colors();
    const std::array palette{colors.accent, colors.second, colors.good, colors.dim};
    const metrics::Resource& first = *group.front().resource;
    const auto [low, high] = extremesOf(group, fittedParts(timeline, scale.range));
    const report::ShownUnit unit = report::shownUnit(first.levelUnit(), high);

    TrackContent content{.unit = toQt(unit.name), .stretches = unnamedStretches(timeline)};
    setAxis(content, first.traits().kind, low / unit.size, high / unit.size);
    const auto onAxis = [&](double level) { return std::max(level / unit.size, content.minimum); };
    for (const ChartedResource& each : group) {
        constexpr double none = std::numeric_limits<double>::quiet_NaN();
        Ribbon ribbon{.color = palette.at(content.ribbons.size()),
                      .shadesBelow = group.size() == 1};
        for (const auto& column : each.envelope->columns(scale.range, scale.width)) {
            ribbon.columns.push_back(
                {column ? onAxis(column->low) : none, column ? onAxis(column->high) : none});
        }
        content.legend.push_back({legendOf(each.resource->traits()), ribbon.color, true});
        content.ribbons.push_back(std::move(ribbon));
    }
    if (group.size() == 1 && legendOf(first.traits()) == toQt(report::groupTitle(first)) &&
        first.traits().kind != CounterKind::Other) {
        content.legend.clear(); // It would only repeat the title.
    }
    return content;
}

QString levelText(const metrics::Resource& resource, Nanos time) {
    const std::optional<double> level = resource.levelAt(time);
    return level ? toQt(report::amountText(*level, resource.levelUnit())) : "–";
}

} // namespace framelens::ui
