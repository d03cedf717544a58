#include "framelens/report/document.h"
#include "src/report/escaping.h"
#include "src/report/formats/svg.h"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace framelens::report {
namespace {

constexpr std::string_view style = R"(
* { box-sizing: border-box; }
body { margin: 0; background: var(--panel); color: var(--normal);
  font: 14px/1.45 Inter, system-ui, "Segoe UI", Roboto, sans-serif; overflow-wrap: anywhere; }
article { max-width: 1040px; margin: 24px auto; padding: 36px 40px; background: #fff;
  border: 1px solid var(--line); border-radius: 10px; }
h1 { margin: 0; font-size: 26px; line-height: 1.25; font-weight: 600; }
h2 { margin: 32px 0 4px; font-size: 17px; font-weight: 600; }
header p { margin: 4px 0 20px; }
p { margin: 10px 0; white-space: pre-wrap; }
small { display: block; color: var(--dim); font-size: 12px; font-weight: 400; }
footer { margin: 0 16px 28px; color: var(--dim); font-size: 12px; text-align: center; }
.dim { color: var(--dim); } .good { color: var(--good); }
.warning { color: var(--warning); } .bad { color: var(--bad); }
.notice { margin: 10px 0; padding: 10px 14px; border-left: 4px solid; border-radius: 6px; }
.notice strong { display: block; font-size: 17px; font-weight: 600; }
.notice small { margin-top: 2px; font-size: 13px; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(160px, 1fr)); gap: 12px;
  margin: 12px 0; }
.card { padding: 12px 14px; border: 1px solid var(--line); border-radius: 8px; }
.card b { font-size: 26px; font-weight: 600; }
.wide { margin: 10px 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
table.many { min-width: 760px; }
th, td { padding: 7px 8px; border-bottom: 1px solid var(--line); text-align: left; }
th { color: var(--dim); font-size: 12px; font-weight: 400; vertical-align: bottom; }
th:first-child, td:first-child { padding-left: 0; }
table.few td { vertical-align: top; }
td.good, td.bad { font-weight: 600; }
.right { text-align: right; font-variant-numeric: tabular-nums; } .centre { text-align: center; }
figure { margin: 16px 0 8px; }
figure.half { display: inline-block; width: 48.4%; vertical-align: top; }
figure.half + figure.half.second { margin-left: 3.2%; }
figcaption { margin-bottom: 4px; font-weight: 600; }
svg { display: block; width: 100%; height: auto; overflow: visible; }
figure .wide { margin: 0; overflow-y: hidden; } figure .wide svg { min-width: 680px; }
@media screen and (max-width: 720px) {
  article { margin: 0 0 12px; padding: 20px 16px; border: 0; border-radius: 0; }
  .cards { grid-template-columns: 1fr 1fr; }
  figure.half, figure.half + figure.half.second { display: block; width: 100%; margin-left: 0; }
  table:not(.many) col:first-child { width: 34% !important; }
}
@media print {
  body { background: none; font-size: 11px; print-color-adjust: exact; }
  article { margin: 0; padding: 0; border: 0; } article + article { break-before: page; }
  tr, figure, .card, .notice { break-inside: avoid; } h2 { break-after: avoid; }
  .wide { overflow: visible; } table.many, figure .wide svg { min-width: 0; }
  .cards { grid-template-columns: repeat(5, 1fr); }
}
)";

constexpr std::array<std::string_view, 5> toneNames{"normal", "dim", "good", "warning", "bad"};

std::string_view classOf(Tone tone) {
    return toneNames.at(static_cast<std::size_t>(tone));
}

std::string_view classOf(Align align) {
    return align == Align::Right ? "right" : align == Align::Centre ? "centre" : "left";
}

std::string palette() {
    std::string css =
        fmt::format(":root {{ --panel: {}; --line: {};", cssColor(ink::panel), cssColor(ink::line));
    for (std::size_t tone = 0; tone < toneNames.size(); ++tone) {
        css += fmt::format(" --{}: {};", toneNames.at(tone),
                           cssColor(colorOf(static_cast<Tone>(tone))));
    }
    return css + " }";
}

std::string small(const std::string& text, Tone tone = Tone::Dim) {
    return text.empty()
               ? ""
               : fmt::format(R"(<small class="{}">{}</small>)", classOf(tone), htmlText(text));
}

std::string cellHtml(const Cell& cell, const Column& column) {
    return fmt::format(R"(<td class="{} {}">{}{}</td>)", classOf(column.align), classOf(cell.tone),
                       cell.drawing ? svgOf(*cell.drawing, cell.text) : htmlText(cell.text),
                       small(cell.detail));
}

/// Writes the blocks of one section.
class BlockWriter {
public:
    std::string write(const Block& block) {
        m_followsHalf = std::exchange(m_leftHalfIsTaken, false);
        return std::visit(*this, block);
    }

    std::string operator()(const Paragraph& paragraph) const {
        return fmt::format("<p class=\"{}\">{}</p>\n", classOf(paragraph.tone),
                           htmlText(paragraph.text));
    }

    std::string operator()(const Notice& notice) const {
        const Color color = notice.tone == Tone::Normal ? ink::accent : colorOf(notice.tone);
        return fmt::format(
            "<div class=\"notice\" style=\"border-color:{0};background:{1}\"><{2}>{3}</{2}>{4}"
            "</div>\n",
            cssColor(color), cssColor(ink::tint(color, 0.08)),
            notice.isHeadline ? "strong" : "span", htmlText(notice.text), small(notice.detail));
    }

    std::string operator()(const Cards& cards) const {
        std::string html = "<div class=\"cards\">\n";
        for (const Card& card : cards.cards) {
            html += fmt::format(
                "<div class=\"card\">{}<b>{}</b> <span class=\"dim\">{}</span>{}</div>\n",
                small(card.title), htmlText(card.value), htmlText(card.unit),
                small(card.note, card.noteTone));
        }
        return html + "</div>\n";
    }

    std::string operator()(const Table& table) const {
        double total = 0;
        std::string titles;
        for (const Column& column : table.columns) {
            total += column.weight;
            titles += fmt::format(R"(<th scope="col" class="{}">{}</th>)", classOf(column.align),
                                  htmlText(column.title));
        }
        std::string html = fmt::format(R"(<div class="wide"><table class="{}"><colgroup>)",
                                       table.columns.size() > 2 ? "many" : "few");
        for (const Column& column : table.columns) {
            html += fmt::format(R"(<col style="width:{:.1f}%">)", 100 * column.weight / total);
        }
        html += "</colgroup>\n";
        html += table.hasTitles() ? "<thead><tr>" + titles + "</tr></thead>\n" : "";
        for (const std::vector<Cell>& row : table.rows) {
            html += "<tr>";
            for (std::size_t i = 0; i < row.size(); ++i) {
                html += cellHtml(row[i], table.columns.at(i));
            }
            html += "</tr>\n";
        }
        return html + "</table></div>\n";
    }

    std::string operator()(const Chart& chart) {
        const std::string caption = fmt::format("<figcaption>{}{}</figcaption>",
                                                htmlText(chart.title), small(chart.caption));
        const std::string svg = svgOf(chart.drawing, chart.title);
        if (!chart.isHalf()) {
            return fmt::format("<figure>{}<div class=\"wide\">{}</div></figure>\n", caption, svg);
        }
        m_leftHalfIsTaken = !m_followsHalf;
        // No line break follows: as a space, it would push the second half onto the next line.
        return fmt::format(R"(<figure class="half{}">{}{}</figure>)",
                           m_followsHalf ? " second" : "", caption, svg);
    }

private:
    bool m_leftHalfIsTaken = false;
    bool m_followsHalf = false;
};

std::string partHtml(const Part& part) {
    std::string html =
        fmt::format("<article>\n<header><h1>{}</h1><p class=\"dim\">{}</p></header>\n",
                    htmlText(part.title), htmlText(part.subtitle));
    for (const Section& section : part.sections) {
        html += "<section>\n";
        html += section.title.empty() ? "" : "<h2>" + htmlText(section.title) + "</h2>\n";
        BlockWriter writer;
        for (const Block& block : section.blocks) {
            html += writer.write(block);
        }
        html += "</section>\n";
    }
    return html + "</article>\n";
}

} // namespace

std::string htmlOf(const Document& document) {
    std::string html =
        fmt::format("<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<meta http-equiv=\"Content-Security-Policy\" "
                    "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
                    "<title>{}</title>\n<style>\n{}{}</style>\n</head>\n<body>\n",
                    htmlText(document.parts.at(0).title), palette(), style);
    for (const Part& part : document.parts) {
        html += partHtml(part);
    }
    return html + "<footer>" + htmlText(document.footer) + "</footer>\n</body>\n</html>\n";
}

} // namespace framelens::report
