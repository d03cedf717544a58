#include "src/report/escaping.h"
#include "tests/support/catch.h"

#include <random>

using namespace framelens::report;

TEST_CASE("a name is never markup") {
    CHECK(htmlText(R"(<b a="1">R&D)") == "&lt;b a=&quot;1&quot;&gt;R&amp;D");
    CHECK(markdownText("a|b\n[c](d) *e*") == R"(a\|b<br>\[c\](d) \*e\*)");
    CHECK(markdownText("1. first") == R"(1\. first)");
    CHECK(markdownText("- item") == R"(\- item)");
    CHECK(markdownText("1.2") == "1.2");
}

TEST_CASE("a name is never a formula") {
    CHECK(csvText("=1+1") == "'=1+1");
    CHECK(csvText("\t@SUM(A1)") == "' @SUM(A1)");
    CHECK(csvText("-2,\"x\"") == R"("'-2,""x""")");
    CHECK(csvText("a;=1") == "\"a;=1\"");
    CHECK(csvText("Pixel 8") == "Pixel 8");
}

TEST_CASE("text that is not UTF-8 is mended, and the rest is kept") {
    CHECK(cleanText("caf\xE9 \xC3\xA9\r\n\x1b") == "caf\uFFFD é\n ");
    std::mt19937 random(4);
    for (int round = 0; round < 500; ++round) {
        std::string noise(random() % 24, ' ');
        for (char& letter : noise) {
            letter = static_cast<char>(random());
        }
        CHECK(cleanText(cleanText(noise)) == cleanText(noise));
        CHECK(htmlText(noise).find_first_of("<>\"") == std::string::npos);
        CHECK(markdownText(noise).find('\n') == std::string::npos);
    }
}
