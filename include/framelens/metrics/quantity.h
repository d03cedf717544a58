#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace framelens::metrics {

enum class Better { Higher, Lower, Neither };

/// Anything that can be compared or limited by a rule: a metric of the catalogue, a scene's, or
/// a counter's.
struct Quantity {
    std::string key; ///< In JSON and in rules: "median_fps", "response_ms".
    std::string label;
    std::string unit; ///< Empty for a count.
    int decimals = 0;
    Better better = Better::Neither;
    bool ofScene = false;         ///< Else of a whole session or a marker.
    bool growsWithLength = false; ///< A total, which compares only between runs of one length.
    std::string explanation;
    bool countsRefreshes = false; ///< It compares only between runs at one refresh rate.
    bool ofCounter = false;       ///< A figure of a capture's counter, such as cpu_pct_mean.
    bool leadsCounter = false;    ///< The most telling figure of its counter.
    int rank = 0;                 ///< Lower tells more. Counters follow all the rest.
    bool ofLoad = false;          ///< One of a scene's load metrics.

    bool operator==(const Quantity&) const = default;
};

inline constexpr std::string_view responseKey = "response_ms";

/// All but the counters' figures, which depend on the capture. The most telling first.
const std::vector<Quantity>& quantities();
/// One of quantities(), or anything that could be a counter's figure.
std::optional<Quantity> quantityNamed(std::string_view key);

/// The figures of the counters that captures commonly have.
const std::vector<Quantity>& commonCounterQuantities();

} // namespace framelens::metrics
