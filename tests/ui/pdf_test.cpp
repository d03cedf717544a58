#include "framelens/core/error.h"
#include "tests/support/catch.h"
#include "ui/report/pdf.h"

#include <QByteArray>

using namespace framelens;

namespace {

qsizetype pagesOf(const std::vector<report::Block>& blocks, std::size_t parts = 1) {
    report::Part part{"Title", "Subtitle"};
    part.add("Section", blocks);
    const Bytes pdf = ui::renderPdf({std::vector(parts, part), "Footer"}, {});
    const QByteArray bytes(reinterpret_cast<const char*>(pdf.data()), std::ssize(pdf));
    REQUIRE(bytes.startsWith("%PDF"));
    return bytes.count("/Type /Page\n");
}

} // namespace

TEST_CASE("a PDF starts a page for each part, and runs on when a page is full") {
    CHECK(pagesOf({report::Paragraph{"Short"}}) == 1);
    CHECK(pagesOf({report::Paragraph{"Short"}}, 3) == 3);
    // A page holds about 65 lines of text, or 45 rows.
    CHECK(pagesOf({report::Paragraph{std::string(99, '\n') + "End"}}) == 2);
    CHECK(pagesOf({report::factsTable(std::vector<Fact>(110, {"Name", "Value"}))}) == 3);
}

TEST_CASE("a PDF can be cancelled") {
    const std::stop_source stop;
    stop.request_stop();
    CHECK_THROWS_AS(ui::renderPdf({{{"Title"}}}, Task(stop.get_token(), {})), Cancelled);
}
