#pragma once

#include "framelens/core/capture.h"
#include "framelens/report/drawing.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// A report before it has a format. All text is plain; each renderer escapes it.
namespace framelens::report {

enum class Tone { Normal, Dim, Good, Warning, Bad };

Color colorOf(Tone tone);

/// Keeps its line breaks.
struct Paragraph {
    std::string text;
    Tone tone = Tone::Normal;
};

/// A verdict or a warning, on a tinted ground.
struct Notice {
    std::string text;
    std::string detail;
    Tone tone = Tone::Normal;
    bool isHeadline = false;
};

struct Card {
    std::string title;
    std::string value;
    std::string unit;
    std::string note;
    Tone noteTone = Tone::Dim;
    std::string explanation; ///< The window shows it on hover, and a report at its end.
};

struct Cards {
    std::vector<Card> cards;
};

struct Cell {
    std::string text;
    Tone tone = Tone::Normal;
    std::string detail;             ///< Small and dim, under the text.
    std::optional<Drawing> drawing; ///< In place of the text, where the format has pictures.
};

struct Column {
    std::string title;
    Align align = Align::Left;
    double weight = 1; ///< Its share of the page's width, against the other columns'.
};

struct Table {
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;

    bool hasTitles() const { return !columns.at(0).title.empty(); }
};

/// Two that follow each other and are each half a page wide stand side by side.
struct Chart {
    std::string title;
    std::string caption;
    Drawing drawing;

    bool isHalf() const { return drawing.width <= halfPageWidth; }
};

using Block = std::variant<Paragraph, Notice, Cards, Table, Chart>;

struct Section {
    std::string title; ///< May be empty.
    std::vector<Block> blocks;
};

/// Starts a page.
struct Part {
    std::string title;
    std::string subtitle;
    std::vector<Section> sections;

    /// Leaves out the blocks that are empty, and the section if nothing remains.
    void add(std::string heading, std::vector<Block> blocks);
};

struct Document {
    std::vector<Part> parts; ///< At least one. The first one's title is the document's.
    std::string footer;
};

/// Names beside their values, without the facts that have none.
Table factsTable(const std::vector<Fact>& facts);

/// One file that needs no network and no scripts.
std::string htmlOf(const Document& document);

/// Without the charts and pictures.
std::string markdownOf(const Document& document);

} // namespace framelens::report
