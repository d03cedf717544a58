#include "ui/charts/samples.h"

#include <limits>

namespace framelens::ui {
namespace {

constexpr double leastStepWidth = 16;
constexpr int leastPartedWidth = 4;

/// With a neighbour on either side, so that a line runs on to the edges.
std::span<const Sample> inView(std::span<const Sample> samples, TimeRange range) {
    auto first = std::ranges::partition_point(
        samples, [&](const Sample& sample) { return sample.range.end <= range.start; });
    auto last = std::ranges::partition_point(
        samples, [&](const Sample& sample) { return sample.range.start < range.end; });
    first -= first != samples.begin() ? 1 : 0;
    last += last != samples.end() ? 1 : 0;
    return {first, last};
}

/// Collects a line's points, keeping only the lowest and highest of those in one pixel.
class LineBuilder {
public:
    void add(double x, double y) {
        const QPointF point(x, y);
        if (m_extremes && std::floor(x) != std::floor(m_extremes->low.x())) {
            flush();
        }
        if (!m_extremes) {
            m_extremes = {point, point};
        } else if (y < m_extremes->low.y()) {
            m_extremes->low = point;
        } else if (y > m_extremes->high.y()) {
            m_extremes->high = point;
        }
    }

    void addGap() {
        flush();
        m_points.emplace_back(m_points.back().x(), std::numeric_limits<double>::quiet_NaN());
    }

    std::vector<QPointF> finish() {
        flush();
        return std::move(m_points);
    }

private:
    struct Extremes {
        QPointF low;
        QPointF high;
    };

    /// A level stretch stays one segment, since every joint shows as a bead.
    void append(QPointF point) {
        const std::size_t count = m_points.size();
        if (count >= 2 && m_points[count - 1].y() == point.y() &&
            m_points[count - 2].y() == point.y()) {
            m_points.pop_back();
        }
        m_points.push_back(point);
    }

    void flush() {
        if (!m_extremes) {
            return;
        }
        const auto [low, high] = *m_extremes;
        const bool rises = low.x() < high.x() || (low.x() == high.x() && !m_points.empty() &&
                                                  m_points.back().y() <= low.y());
        append(rises ? low : high);
        if (low != high) {
            append(rises ? high : low);
        }
        m_extremes.reset();
    }

    std::vector<QPointF> m_points;
    std::optional<Extremes> m_extremes;
};

bool joins(const Sample& before, const Sample& after) {
    return before.value && after.value && before.range.end == after.range.start;
}

} // namespace

std::vector<QPointF> linePoints(std::span<const Sample> samples, const TimeScale& scale) {
    samples = inView(samples, scale.range);
    const Nanos leastStep = scale.lengthOf(leastStepWidth);
    LineBuilder line;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const Sample& sample = samples[i];
        if (!sample.value) {
            continue;
        }
        const double left = scale.nearX(sample.range.start);
        const double right = scale.nearX(sample.range.end);
        const bool isStep = sample.range.length() >= leastStep;
        const bool opens = i == 0 || !joins(samples[i - 1], sample);
        const bool closes = i + 1 == samples.size() || !joins(sample, samples[i + 1]);
        if (isStep || opens) {
            line.add(left, *sample.value);
        }
        if (!isStep) {
            line.add((left + right) / 2, *sample.value);
        }
        if (isStep || closes) {
            // A lone sample is given a pixel's length, or there would be nothing to draw.
            line.add(opens ? std::max(right, left + 1) : right, *sample.value);
        }
        if (closes) {
            line.addGap();
        }
    }
    return line.finish();
}

std::vector<QPointF> columnPoints(std::span<const Sample> samples, const TimeScale& scale) {
    if (scale.empty()) {
        return {};
    }
    std::vector<double> peaks(scale.width);
    for (const Sample& sample : inView(samples, scale.range)) {
        if (!sample.value || !sample.range.overlaps(scale.range)) {
            continue;
        }
        const auto first = static_cast<int>(std::floor(scale.nearX(sample.range.start)));
        int end = std::max(first + 1, static_cast<int>(scale.nearX(sample.range.end)));
        end -= end - first >= leastPartedWidth ? 1 : 0;
        for (int x = std::max(first, 0); x < std::min(end, scale.width); ++x) {
            peaks[x] = std::max(peaks[x], *sample.value);
        }
    }
    std::vector<QPointF> points;
    for (int x = 0; x < scale.width; ++x) {
        if (peaks[x] > 0) {
            points.emplace_back(x + 0.5, peaks[x]);
        }
    }
    return points;
}

} // namespace framelens::ui
