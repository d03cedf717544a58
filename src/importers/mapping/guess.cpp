#include "framelens/core/text.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/mapping/loose_table.h"

#include <algorithm>
#include <cmath>

namespace framelens::importers {
namespace {

/// What the first rows show of a numeric column.
struct Shape {
    std::string name;
    double usual = 0;
    double step = 0; ///< Positive if the numbers rise.

    bool suggests(std::initializer_list<std::string_view> words) const {
        const std::string key = nameKey(name);
        return std::ranges::any_of(words, [&](auto word) { return key.find(word) != key.npos; });
    }
};

std::vector<Shape> shapesOf(const LooseTable& table) {
    std::vector<Shape> shapes;
    for (Column column = 0; column < table.names.size(); ++column) {
        const std::vector<double> values = table.numbers(column);
        if (values.size() < 2) {
            continue;
        }
        std::vector<double> steps(values.size() - 1);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            steps[i] = values[i + 1] - values[i];
        }
        shapes.push_back({table.names[column], medianOf(values),
                          std::ranges::is_sorted(values) ? medianOf(steps) : 0});
    }
    return shapes;
}

/// The unit that the name ends in, as in "Delta (ms)", "dur_us" and "deltaMs".
std::optional<std::string_view> statedUnit(const std::string& name) {
    const std::string key = nameKey(name);
    if (key.ends_with("millis") || key.ends_with("milliseconds") || key.ends_with("msec")) {
        return "ms";
    }
    const std::string spelt = name.substr(0, name.find_last_not_of(")] ") + 1);
    for (const std::string_view unit : {"ms", "us", "ns", "s"}) {
        if (key.ends_with(unit) && spelt.size() > unit.size()) {
            const char before = spelt[spelt.size() - unit.size() - 1];
            const char first = spelt[spelt.size() - unit.size()];
            if (std::string_view(" _-/([").find(before) != std::string_view::npos ||
                (before >= 'a' && first <= 'Z')) {
                return unit;
            }
        }
    }
    return std::nullopt;
}

/// Without a stated unit, the one that brings `value` nearest to `likelySeconds`.
MappedTime timeOf(const Shape& shape, double value, double likelySeconds) {
    const auto distance = [&](const TimeUnit& unit) {
        return std::abs(std::log10(value / likelySeconds) + unit.decimals - inSeconds.decimals);
    };
    const TimeUnit nearest = value > 0 ? std::ranges::min(timeUnits, {}, distance) : inMillis;
    return {shape.name, std::string(statedUnit(shape.name).value_or(nearest.symbol))};
}

bool isRate(const Shape& shape) {
    return shape.suggests({"fps", "framerate", "framespersec"});
}

bool isDraw(const Shape& shape) {
    return shape.step == 0 && shape.suggests({"draw", "render"}) &&
           !shape.suggests({"call", "count", "scale"});
}

bool isFrameTime(const Shape& shape) {
    return shape.step == 0 && shape.usual > 0 && !isRate(shape) && !isDraw(shape) &&
           (shape.suggests({"frametime", "framems", "delta", "dur", "interval", "between"}) ||
            nameKey(shape.name) == "dt" || nameKey(shape.name) == "ms");
}

/// A column that counts 1, 2, 3 is a clock only if its name says so.
bool isClock(const Shape& shape) {
    return shape.step > 0 && !isRate(shape) &&
           (shape.step != 1 || shape.suggests({"time", "sec", "elapsed"}) ||
            statedUnit(shape.name) || nameKey(shape.name) == "t");
}

} // namespace

ColumnMapping guessMapping(const LooseTable& table) {
    constexpr double likelyFrame = 0.016;
    constexpr double likelySample = 0.5;
    const std::vector<Shape> shapes = shapesOf(table);
    const auto first = [&](bool (*test)(const Shape&)) {
        const auto found = std::ranges::find_if(shapes, test);
        return found == shapes.end() ? nullptr : &*found;
    };
    const Shape* clock = first(isClock);
    const Shape* rate = first(isRate);
    const Shape* frameTime = first(isFrameTime);
    if (frameTime == nullptr && clock == nullptr && rate == nullptr) {
        frameTime = first([](const Shape& shape) { return shape.step == 0 && shape.usual > 0; });
    }
    ColumnMapping mapping{.header = table.names};
    // Beside a rate, a frame time is often the mean of a sample. The clock tells: its step is then
    // not a frame time, in any unit.
    const auto stepsByFrame = [&] {
        const double thousands = std::log10(clock->step / frameTime->usual) / 3;
        return std::abs(thousands - std::round(thousands)) < 0.05;
    };
    if (rate != nullptr && (frameTime == nullptr || (clock != nullptr && !stepsByFrame()))) {
        mapping.fps = rate->name;
    } else {
        if (frameTime != nullptr) {
            mapping.frameTime = timeOf(*frameTime, frameTime->usual, likelyFrame);
        }
        if (const Shape* draw = first(isDraw); draw != nullptr && draw != frameTime) {
            mapping.draw = timeOf(*draw, draw->usual, likelyFrame / 2);
        }
    }
    // Frame times need no clock, so beside them a column that merely rises is not taken for one.
    if (clock != nullptr && (mapping.frameTime.column.empty() || stepsByFrame())) {
        mapping.timestamp =
            timeOf(*clock, clock->step, mapping.fps.empty() ? likelyFrame : likelySample);
    }
    return mapping;
}

} // namespace framelens::importers
