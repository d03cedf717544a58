#include "framelens/core/text.h"
#include "framelens/report/document.h"
#include "src/report/escaping.h"
#include "src/report/words.h"

namespace framelens::report {
namespace {

std::string blockText(const Paragraph& paragraph) {
    return markdownText(paragraph.text) + "\n\n";
}

std::string blockText(const Notice& notice) {
    const std::string mark = notice.isHeadline ? "**" : "";
    return "> " +
           joined({mark + markdownText(notice.text) + mark, markdownText(notice.detail)}, " ") +
           "\n\n";
}

std::string blockText(const Cards& cards) {
    std::string text;
    for (const Card& card : cards.cards) {
        text += "- " + markdownText(card.title) + ": **" +
                markdownText(joined({card.value, card.unit}, " ")) + "**";
        text += card.note.empty() ? "\n" : " (" + markdownText(card.note) + ")\n";
    }
    return text + "\n";
}

std::string blockText(const Table& table) {
    std::string titles = "|";
    std::string rule = "|";
    for (const Column& column : table.columns) {
        titles += " " + markdownText(column.title) + " |";
        rule += column.align == Align::Left ? "---|" : "--:|";
    }
    std::string text = titles + "\n" + rule + "\n";
    for (const std::vector<Cell>& row : table.rows) {
        text += "|";
        for (const Cell& cell : row) {
            text += " " + markdownText(joined({cell.text, cell.detail})) + " |";
        }
        text += "\n";
    }
    return text + "\n";
}

std::string blockText(const Chart&) {
    return {};
}

std::string sectionText(const Section& section) {
    std::string text;
    for (const Block& block : section.blocks) {
        text += std::visit([](const auto& each) { return blockText(each); }, block);
    }
    return text.empty() || section.title.empty()
               ? text
               : "## " + markdownText(section.title) + "\n\n" + text;
}

} // namespace

std::string markdownOf(const Document& document) {
    std::string text;
    for (const Part& part : document.parts) {
        text += "# " + markdownText(part.title) + "\n\n";
        text += part.subtitle.empty() ? "" : markdownText(part.subtitle) + "\n\n";
        for (const Section& section : part.sections) {
            text += sectionText(section);
        }
    }
    return text + markdownText(document.footer) + "\n";
}

} // namespace framelens::report
