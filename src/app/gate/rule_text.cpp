#include "src/app/gate/rule_text.h"

#include "src/app/gate/rule_scanner.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>

namespace framelens::app {
namespace {

constexpr double firstAllowancePct = 5;

/// The fewest digits that read back as `value`, and never an exponent.
std::string exactText(double value) {
    std::array<char, 700> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       std::chars_format::fixed);
    return {digits.data(), written.ptr};
}

} // namespace

Date currentDate() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

std::string dateText(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Date> dateFrom(std::string_view text) {
    if (text.size() != std::string_view("2027-01-31").size()) {
        return std::nullopt;
    }
    const auto part = [text](std::size_t start, std::size_t length) {
        unsigned value = 0;
        std::from_chars(text.data() + start, text.data() + start + length, value);
        return value;
    };
    const Date date{std::chrono::year(static_cast<int>(part(0, 4))), std::chrono::month(part(5, 2)),
                    std::chrono::day(part(8, 2))};
    return date.ok() && dateText(date) == text ? std::optional(date) : std::nullopt;
}

std::string unitSuffix(const metrics::Quantity& quantity, bool isChange) {
    if (quantity.unit == "%") {
        return isChange ? " points" : "%";
    }
    return quantity.unit.empty() ? "" : " " + quantity.unit;
}

std::string limitText(const Rule& rule) {
    const Limit& limit = rule.limit;
    return (limit.isRelative() && !std::signbit(limit.value) ? "+" : "") + exactText(limit.value) +
           (limit.kind == Limit::Kind::Percent ? "%"
                                               : unitSuffix(rule.quantity, limit.isRelative()));
}

std::string ruleText(const Rule& rule) {
    std::string text = rule.quantity.key + (rule.limit.isUpper ? " <= " : " >= ") + limitText(rule);
    const auto addName = [&](std::string_view option, const std::optional<std::string>& name) {
        if (name) {
            text += fmt::format(" {}={}", option, quotedIfNeeded(*name));
        }
    };
    addName(rule.quantity.ofScene ? "scene" : "marker", rule.name);
    addName("scenario", rule.scenario);
    addName("device", rule.device);
    const Rule usual;
    if (rule.minimumRuns != usual.minimumRuns) {
        text += fmt::format(" runs={}", rule.minimumRuns);
    }
    if (rule.coveragePct != usual.coveragePct) {
        text += fmt::format(" coverage={}%", exactText(rule.coveragePct));
    }
    if (rule.capturedPct != usual.capturedPct) {
        text += fmt::format(" captured={}%", exactText(rule.capturedPct));
    }
    if (rule.acrossDevices) {
        text += " across=devices";
    }
    if (rule.onlyWarns) {
        text += " warn";
    }
    if (rule.waiver) {
        addName("waive", rule.waiver->reason);
        text += " until=" + dateText(rule.waiver->until);
    }
    return text;
}

std::optional<std::string> doubtAbout(const Rule& rule) {
    const Limit& limit = rule.limit;
    if (rule.quantity.better == metrics::Better::Neither) {
        return std::nullopt;
    }
    const bool lowerIsBetter = rule.quantity.better == metrics::Better::Lower;
    if (lowerIsBetter != limit.isUpper) {
        return fmt::format("{} is better when it is {}, so this rule lets any regression pass. Did "
                           "you mean {}?",
                           rule.quantity.key, lowerIsBetter ? "lower" : "higher",
                           lowerIsBetter ? "<=" : ">=");
    }
    if (limit.isRelative() && (limit.isUpper ? limit.value < 0 : limit.value > 0)) {
        Rule allowing = rule;
        allowing.limit.value = -limit.value;
        return fmt::format("This rule demands an improvement. To allow a loss, write {}.",
                           limitText(allowing));
    }
    return std::nullopt;
}

Rule ruleFor(const Row& row, bool isRelative) {
    const auto named = [](const std::string& name) {
        return name.empty() ? std::nullopt : std::optional(name);
    };
    const bool isUpper = row.quantity.better == metrics::Better::Lower;
    Limit limit{Limit::Kind::Percent, isUpper, isUpper ? firstAllowancePct : -firstAllowancePct};
    if (!isRelative) {
        const double scale = std::pow(10, row.quantity.decimals);
        const double steps = row.difference.baseline * (100 + limit.value) * scale / 100;
        limit = {Limit::Kind::Absolute, isUpper,
                 (isUpper ? std::ceil(steps) : std::floor(steps)) / scale};
    }
    return {.quantity = row.quantity,
            .limit = limit,
            .name = row.subject.kind == Subject::Kind::Session ? std::nullopt
                                                               : std::optional(row.subject.name),
            .scenario = named(row.subject.scenario),
            .device = named(row.subject.device)};
}

} // namespace framelens::app
