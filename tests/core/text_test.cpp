#include "framelens/core/text.h"
#include "tests/support/catch.h"

using namespace framelens;
using namespace std::chrono_literals;

TEST_CASE("clock text rounds before it carries") {
    CHECK(clockText(205417ms, 3) == "3:25.417");
    CHECK(clockText(59600ms) == "1:00");
    CHECK(clockText(3805s) == "1:03:25");
    CHECK(clockText(-1500ms, 1) == "-0:01.5");
    CHECK(clockText(-1ms) == "0:00");
}

TEST_CASE("numbers are grouped in thousands") {
    CHECK(numberText(1412) == "1,412");
    CHECK(numberText(999.96, 1) == "1,000.0");
    CHECK(numberText(-1234567.25, 2) == "-1,234,567.25");
    CHECK(numberText(-0.01, 1) == "0.0");
    CHECK(countText(1, "frame") == "1 frame");
    CHECK(countText(1200, "frame") == "1,200 frames");
}

TEST_CASE("natural order puts version 1.10 after 1.9") {
    CHECK(naturalLess("1.9", "1.10"));
    CHECK_FALSE(naturalLess("1.10", "1.9"));
    CHECK(naturalLess("run 2", "Run 10"));
    CHECK(naturalLess("1.2", "1.2.1"));
    CHECK_FALSE(naturalLess("007", "7"));
    CHECK_FALSE(naturalLess("7", "007"));
}

TEST_CASE("trimming leaves the inside alone") {
    CHECK(trimmed(" \ta b\r\n") == "a b");
    CHECK(trimmed("  ").empty());
}

TEST_CASE("a list has no separator beside an empty part") {
    CHECK(joined({"", "Shop", "", "1.2", ""}) == "Shop · 1.2");
    CHECK(joined({"", ""}).empty());

    std::string list;
    for (const char* item : {"a", "", "b"}) {
        addToList(list, item);
    }
    CHECK(list == "a, b");
}
