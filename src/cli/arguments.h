#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace framelens::cli {

/// The whole of `text` as a number that is not negative.
std::optional<std::int64_t> wholeNumber(const std::string& text);

/// What was typed for each of a command's parameters, by the parameter's name.
class Arguments {
public:
    void set(std::string_view name, std::vector<std::string> values);

    bool has(std::string_view name) const;
    std::vector<std::string> texts(std::string_view name) const;
    std::optional<std::string> text(std::string_view name) const;

    /// These throw Error unless the text is a finite number from `least` to `most`.
    std::optional<double> number(std::string_view name, double least, double most) const;
    std::optional<std::int64_t> integer(std::string_view name, std::int64_t least,
                                        std::int64_t most) const;

    /// What `named` makes of the text. Throws Error, listing `choices`, if that is nothing.
    template <typename T>
    std::optional<T> choice(std::string_view name, std::optional<T> (*named)(std::string_view),
                            std::string_view choices) const {
        const std::optional<std::string> given = text(name);
        const std::optional<T> value = given ? named(*given) : std::nullopt;
        if (given && !value) {
            refuse(name, choices);
        }
        return value;
    }

    /// Throws an Error that says what to give instead.
    [[noreturn]] void refuse(std::string_view name, std::string_view wanted) const;

private:
    std::map<std::string, std::vector<std::string>, std::less<>> m_values;
};

} // namespace framelens::cli
