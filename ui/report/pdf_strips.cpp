#include "ui/report/pdf_strips.h"

#include "ui/report/pdf_painting.h"

#include <QPainter>

#include <algorithm>
#include <span>

namespace framelens::ui::pdf {
namespace {

using namespace report;

constexpr int smallSize = 10;
constexpr int tableSize = 11;
constexpr double blockGap = 10;
constexpr std::size_t cardsPerRow = 5;
constexpr std::size_t shortTableRows = 10;

/// Texts one above the other.
struct Stack {
    std::vector<Wrapped> texts;

    double height() const {
        double sum = 0;
        for (const Wrapped& text : texts) {
            sum += text.height();
        }
        return sum;
    }

    void paint(QPainter& painter, double x, double y) const {
        for (const Wrapped& text : texts) {
            text.paint(painter, x, y);
            y += text.height();
        }
    }
};

Strip noticeStrip(const Notice& notice) {
    constexpr double pad = 10;
    const double width = pageWidth - 3 * pad;
    const Stack stack{
        {{notice.text, {notice.isHeadline ? 16 : 12, ink::text, notice.isHeadline}, width},
         {notice.detail, {12, ink::dim}, width}}};
    const double height = stack.height() + 2 * pad;
    const Color color = notice.tone == Tone::Normal ? ink::accent : colorOf(notice.tone);
    return {height, [=](QPainter& painter) {
                painter.fillRect(QRectF(0, 0, pageWidth, height), QColor(ink::tint(color, 0.08)));
                painter.fillRect(QRectF(0, 0, 4, height), QColor(color));
                stack.paint(painter, 1.6 * pad, pad);
            }};
}

Strip cardsStrip(std::span<const Card> cards) {
    constexpr double pad = 10;
    constexpr double pitch = (pageWidth + blockGap) / cardsPerRow;
    constexpr double inner = pitch - blockGap - 2 * pad;
    std::vector<Stack> stacks;
    double height = 0;
    for (const Card& card : cards) {
        stacks.push_back({{{card.title, {tableSize, ink::dim}, inner},
                           {card.value, {22, ink::text, true}, inner},
                           {card.note, {tableSize, colorOf(card.noteTone)}, inner}}});
        height = std::max(height, stacks.back().height() + 2 * pad);
    }
    return {height, [=](QPainter& painter) {
                for (std::size_t i = 0; i < cards.size(); ++i) {
                    const double x = static_cast<double>(i) * pitch;
                    const std::vector<Wrapped>& texts = stacks[i].texts;
                    painter.setPen(QPen(QColor(ink::line), 0.8));
                    painter.drawRoundedRect(QRectF(x, 0, pitch - blockGap, height), 6, 6);
                    stacks[i].paint(painter, x + pad, pad);
                    Wrapped(cards[i].unit, {tableSize, ink::dim}, inner)
                        .paint(painter, x + pad + texts[1].firstLineWidth() + 4,
                               pad + texts[0].height() + 11.7);
                }
            }};
}

Strip rowStrip(const Table& table, const std::vector<Cell>& cells) {
    constexpr double padX = 6;
    constexpr double padY = 4.5;
    struct Placed {
        double x;
        double width;
        Stack stack;
        std::optional<Drawing> drawing;
    };
    double total = 0;
    for (const Column& column : table.columns) {
        total += column.weight;
    }
    std::vector<Placed> placed;
    double left = 0;
    double height = 0;
    for (const Cell& cell : cells) {
        const Column& column = table.columns.at(placed.size());
        const double x = placed.empty() ? 0 : left + padX;
        left += pageWidth * column.weight / total;
        const double width = left - padX - x;
        const bool isBold = cell.tone == Tone::Good || cell.tone == Tone::Bad;
        const Stack stack{{{cell.drawing ? "" : cell.text,
                            {tableSize, colorOf(cell.tone), isBold, column.align},
                            width},
                           {cell.detail, {smallSize, ink::dim, false, column.align}, width}}};
        const double drawn = cell.drawing ? cell.drawing->height * width / cell.drawing->width : 0;
        height = std::max(height, std::max(stack.height(), drawn) + 2 * padY);
        placed.push_back({x, width, stack, cell.drawing});
    }
    return {height, [=](QPainter& painter) {
                for (const auto& [x, width, stack, drawing] : placed) {
                    stack.paint(painter, x, padY);
                    if (drawing) {
                        paintDrawing(painter, *drawing, {x, padY + 2}, width / drawing->width);
                    }
                }
                painter.fillRect(QRectF(0, height - 0.6, pageWidth, 0.6), QColor(ink::line));
            }};
}

/// One chart, or two halves.
Strip chartsStrip(const std::vector<const Chart*>& charts) {
    std::vector<Stack> captions;
    double top = 0;
    double tallest = 0;
    for (const Chart* chart : charts) {
        captions.push_back({{{chart->title, {12, ink::text, true}, chart->drawing.width},
                             {chart->caption, {smallSize, ink::dim}, chart->drawing.width}}});
        top = std::max(top, captions.back().height() + 2);
        tallest = std::max(tallest, chart->drawing.height);
    }
    return {top + tallest, [=](QPainter& painter) {
                for (std::size_t i = 0; i < charts.size(); ++i) {
                    const double x = static_cast<double>(i) * (halfPageWidth + pageGap);
                    captions[i].paint(painter, x, 0);
                    paintDrawing(painter, charts[i]->drawing, {x, top});
                }
            }};
}

class StripList {
public:
    void addSpace(double height, bool keepsWithNext = false) {
        strips.push_back({.height = height, .keepsWithNext = keepsWithNext});
    }

    /// A strip for each line, so that long text runs on to the next page.
    void addText(const std::string& text, const TextStyle& style, bool keepsWithNext = false) {
        const Wrapped wrapped(text, style, pageWidth);
        for (int line = 0; line < wrapped.lineCount(); ++line) {
            strips.push_back({wrapped.lineHeight(),
                              [=](QPainter& painter) { wrapped.paintLine(painter, line); },
                              keepsWithNext});
        }
    }

    void addBlocks(std::span<const Block> blocks) {
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            const Chart* half = halfAt(blocks, i);
            if (const Chart* other = halfAt(blocks, i + 1); half && other) {
                strips.push_back(chartsStrip({half, other}));
                ++i;
            } else {
                std::visit([this](const auto& block) { this->add(block); }, blocks[i]);
            }
            // A remark that opens a section is about what follows.
            const bool leads =
                i == 0 && blocks.size() > 1 && std::holds_alternative<Paragraph>(blocks[0]);
            strips.back().keepsWithNext = leads;
            addSpace(blockGap, leads);
        }
    }

    std::vector<Strip> strips;

private:
    static const Chart* halfAt(std::span<const Block> blocks, std::size_t index) {
        const Chart* chart = index < blocks.size() ? std::get_if<Chart>(&blocks[index]) : nullptr;
        return chart && chart->isHalf() ? chart : nullptr;
    }

    void add(const Paragraph& paragraph) { addText(paragraph.text, {12, colorOf(paragraph.tone)}); }
    void add(const Notice& notice) { strips.push_back(noticeStrip(notice)); }
    void add(const Chart& chart) { strips.push_back(chartsStrip({&chart})); }

    void add(const Cards& cards) {
        for (std::span<const Card> rest = cards.cards; !rest.empty();) {
            const std::size_t count = std::min(rest.size(), cardsPerRow);
            strips.push_back(cardsStrip(rest.first(count)));
            rest = rest.subspan(count);
            addSpace(rest.empty() ? 0 : blockGap);
        }
    }

    void add(const Table& table) {
        std::shared_ptr<const Strip> header;
        if (table.hasTitles()) {
            std::vector<Cell> titles;
            titles.reserve(table.columns.size());
            for (const Column& column : table.columns) {
                titles.push_back({column.title, Tone::Dim});
            }
            header = std::make_shared<const Strip>(rowStrip(table, titles));
            strips.push_back(*header);
            strips.back().keepsWithNext = true;
        }
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            strips.push_back(rowStrip(table, table.rows[row]));
            strips.back().header = header;
            // No row stands alone on a page, and a short table stays whole.
            strips.back().keepsWithNext =
                table.rows.size() <= shortTableRows || row == 0 || row + 2 == table.rows.size();
        }
    }
};

} // namespace

std::vector<Strip> stripsOf(const Part& part) {
    StripList list;
    list.addText(part.title, {24, ink::text, true});
    list.addText(part.subtitle, {12, ink::dim});
    list.addSpace(14);
    for (const Section& section : part.sections) {
        if (!section.title.empty()) {
            list.addSpace(10);
            list.addText(section.title, {15, ink::text, true}, true);
            list.addSpace(4, true);
        }
        list.addBlocks(section.blocks);
    }
    return std::move(list.strips);
}

} // namespace framelens::ui::pdf
