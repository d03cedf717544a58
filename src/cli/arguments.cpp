#include "src/cli/arguments.h"

#include "framelens/core/error.h"

#include <fmt/core.h>

#include <charconv>
#include <limits>

namespace framelens::cli {
namespace {

template <typename T>
std::optional<T> numberWithin(const std::string& text, T least, T most) {
    T value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    const bool valid = error == std::errc() && stop == end && value >= least && value <= most;
    return valid ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<std::int64_t> wholeNumber(const std::string& text) {
    return numberWithin<std::int64_t>(text, 0, std::numeric_limits<std::int64_t>::max());
}

void Arguments::set(std::string_view name, std::vector<std::string> values) {
    m_values[std::string(name)] = std::move(values);
}

bool Arguments::has(std::string_view name) const {
    return !texts(name).empty();
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const std::vector<std::string> values = texts(name);
    return values.empty() ? std::nullopt : std::optional(values.front());
}

std::optional<double> Arguments::number(std::string_view name, double least, double most) const {
    const std::optional<double> value = numberWithin(text(name).value_or(""), least, most);
    if (has(name) && !value) {
        refuse(name, fmt::format("a number from {} to {}", least, most));
    }
    return value;
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, std::int64_t least,
                                               std::int64_t most) const {
    const std::optional<std::int64_t> value = numberWithin(text(name).value_or(""), least, most);
    if (has(name) && !value) {
        refuse(name, fmt::format("a whole number from {} up", least));
    }
    return value;
}

void Arguments::refuse(std::string_view name, std::string_view wanted) const {
    throw Error({.cause = fmt::format("{} cannot be \"{}\".", name, text(name).value_or("")),
                 .remedy = fmt::format("Give {}.", wanted)});
}

} // namespace framelens::cli
