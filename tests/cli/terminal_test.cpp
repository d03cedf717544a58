#include "framelens/core/error.h"
#include "src/cli/interrupt.h"
#include "src/cli/output/console.h"
#include "src/cli/output/printable.h"
#include "src/cli/output/table.h"
#include "tests/support/catch.h"

#include <future>
#include <sstream>

using namespace framelens::cli;

TEST_CASE("control characters and broken UTF-8 are spelt out") {
    CHECK(printable("plain é 測 😀") == "plain é 測 😀");
    CHECK(printable("\x1B[0m\t\x7F") == "\\x1b[0m\\x09\\x7f");
    CHECK(printable("\xC2\x9B") == "\\u009b");
    CHECK(printable("\xE2\x80\xA8") == "\\u2028");
    CHECK(printable("\xE9 \xE6\xB8") == "\\xe9 \\xe6\\xb8");
    CHECK(printable("\xC0\x9B \xED\xA0\x80") == "\\xc0\\x9b \\xed\\xa0\\x80");
}

TEST_CASE("a table aligns by displayed width, and leaves out empty columns") {
    Table table({{"Name"}, {"Unused"}, {"FPS", Table::Right}});
    table.addRow({"測試測", "", "5"});
    table.addRow({"é", "", "1,200"});
    CHECK(table.text() == "Name      FPS\n"
                          "測試測      5\n"
                          "é       1,200\n");
}

TEST_CASE("a result that cannot be written is an error") {
    std::ostream broken(nullptr);
    std::ostringstream err;
    CHECK_THROWS_AS(Console(broken, err).print("result"), framelens::Error);
}

TEST_CASE("Ctrl+C requests a stop, and the old handler comes back") {
    const auto inherited = std::signal(SIGINT, SIG_DFL);
    {
        const InterruptWatch watch;
        std::promise<void> stopped;
        const std::stop_callback onStop(watch.token(), [&] { stopped.set_value(); });
        CHECK_FALSE(watch.token().stop_requested());
        std::raise(SIGINT);
        CHECK(stopped.get_future().wait_for(std::chrono::minutes(1)) == std::future_status::ready);
    }
    CHECK(std::signal(SIGINT, inherited) == SIG_DFL);
}
