#pragma once

// Catch2 version 2 or 3 under the same names.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;

inline auto containsText(const std::string& text) {
    return Catch::Matchers::ContainsSubstring(text);
}
#else
#define CATCH_CONFIG_ENABLE_CHRONO_STRINGMAKER
#define CATCH_CONFIG_ENABLE_OPTIONAL_STRINGMAKER
#include <catch2/catch.hpp>

inline auto containsText(const std::string& text) {
    return Catch::Matchers::Contains(text);
}
#endif
