#include "framelens/report/document.h"

#include <array>
#include <cmath>

namespace framelens::report {

Color ink::side(std::size_t index) {
    constexpr std::array<Color, 5> colors{accent, second, 0x0a7f8f, 0xb5308a, dim};
    return colors.at(index % colors.size());
}

Color ink::tint(Color color, double strength) {
    Color mixed = 0;
    for (const int shift : {16, 8, 0}) {
        const double channel = (color >> shift) & 0xFFU;
        mixed |= static_cast<Color>(std::lround(255 + (channel - 255) * strength)) << shift;
    }
    return mixed;
}

void Drawing::add(Shape shape) {
    shapes.push_back(std::move(shape));
}

Color colorOf(Tone tone) {
    constexpr std::array<Color, 5> colors{ink::text, ink::dim, ink::good, ink::warning, ink::bad};
    return colors.at(static_cast<std::size_t>(tone));
}

void Part::add(std::string heading, std::vector<Block> blocks) {
    std::erase_if(blocks, [](const Block& block) {
        const auto* table = std::get_if<Table>(&block);
        const auto* chart = std::get_if<Chart>(&block);
        const auto* cards = std::get_if<Cards>(&block);
        const auto* paragraph = std::get_if<Paragraph>(&block);
        return (table && table->rows.empty()) || (chart && chart->drawing.shapes.empty()) ||
               (cards && cards->cards.empty()) || (paragraph && paragraph->text.empty());
    });
    if (!blocks.empty()) {
        sections.push_back({std::move(heading), std::move(blocks)});
    }
}

Table factsTable(const std::vector<Fact>& facts) {
    Table table{.columns = {{.weight = 1}, {.weight = 3.6}}};
    for (const Fact& fact : facts) {
        if (!fact.value.empty()) {
            table.rows.push_back({{fact.name, Tone::Dim}, {fact.value}});
        }
    }
    return table;
}

} // namespace framelens::report
