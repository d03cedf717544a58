#include "framelens/report/table_text.h"
#include "tests/support/catch.h"

using namespace framelens;

TEST_CASE("the clipboard's table has bare numbers for a spreadsheet, and no formula") {
    app::Row row;
    row.quantity = *metrics::quantityNamed("janks");
    row.difference = {.baseline = 1044.5, .candidate = 44.5, .shift = -1000};
    const app::Comparison comparison{std::make_shared<app::Side>(app::Side{"=old"}),
                                     std::make_shared<app::Side>(app::Side{"a|b\tc"}),
                                     {row}};
    CHECK_THAT(report::tableText({&comparison, 1}, report::TableStyle::Tsv),
               containsText("\nJanks\t\t'=old\ta|b c\t1044.5\t44.5\t-1000\t-95.7\t\t\t"));
    CHECK_THAT(report::tableText({&comparison, 1}, report::TableStyle::Markdown),
               containsText("| a\\|b c |") && containsText("| Janks | 1,044.5 | 44.5 |"));
}
