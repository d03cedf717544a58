#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace framelens::report {

/// A JSON value to print. It keeps nlohmann-json, which is slow to compile, out of the commands.
class Json {
public:
    /// Written in place, since its values are moved out.
    using Members = std::initializer_list<std::pair<std::string_view, Json>>;

    Json(); ///< null
    Json(bool value);
    Json(double value);
    Json(std::int64_t value);
    Json(std::integral auto value) : Json(static_cast<std::int64_t>(value)) {}
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}

    template <typename T>
    Json(const std::optional<T>& maybe) : Json(maybe ? Json(*maybe) : Json()) {}

    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json&) = delete;
    ~Json();

    /// Members are printed in the order given.
    static Json object(Members members = {});

    /// An array of what `convert` makes of each item.
    template <typename Items, typename Convert = std::identity>
    static Json array(const Items& items, Convert convert = {}) {
        Json result = emptyArray();
        for (const auto& item : items) {
            result.append(std::invoke(convert, item));
        }
        return result;
    }

    /// Adds to an object.
    void add(Members members);

    /// Ends in a newline. Bytes that are not UTF-8 become U+FFFD, and numbers that are not finite
    /// null.
    std::string text() const;

private:
    static Json emptyArray();
    void append(Json item);

    struct Value;
    std::unique_ptr<Value> m_value;
};

} // namespace framelens::report
