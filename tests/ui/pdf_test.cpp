#include "framelens/core/error.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"
#include "ui/report/pdf.h"

#include <QByteArray>
#include <QProcess>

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

TEST_CASE("a PDF's row is as tall as its picture") {
    const report::Cell picture{.drawing = report::Drawing{.width = 760, .height = 600}};
    CHECK(pagesOf({report::Table{{report::Column{}}, {{picture}, {picture}, {picture}}}}) == 3);
}

TEST_CASE("text copied out of a PDF keeps its signs") {
    const std::string text = "FPS (−10%) 1.9 → 2.0, +5 = 3";
    report::Part part{"Title", "Subtitle"};
    part.add("Section", {report::Paragraph{text}});
    const Bytes pdf = ui::renderPdf({{part}, "Footer"}, {});
    const test::TempFolder folder;
    const auto file = folder.write("report.pdf", std::string(pdf.begin(), pdf.end()));

    QProcess reader;
    reader.start("pdftotext", {"-enc", "UTF-8", QString::fromStdString(file.string()), "-"});
    REQUIRE(reader.waitForFinished());
    CHECK_THAT(reader.readAllStandardOutput().toStdString(), containsText(text));
}

TEST_CASE("a PDF can be cancelled") {
    const std::stop_source stop;
    stop.request_stop();
    CHECK_THROWS_AS(ui::renderPdf({{{"Title"}}}, Task(stop.get_token(), {})), Cancelled);
}
