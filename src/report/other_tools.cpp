#include "framelens/report/other_tools.h"

#include "framelens/core/text.h"
#include "src/report/sections/session_sections.h"
#include "src/report/words.h"

#include <fmt/core.h>

#include <cmath>

namespace framelens::report {
namespace {

using metrics::Basis;
using metrics::Definition;
using metrics::ToolFigure;

std::string withUnit(const std::string& number, std::string_view unit) {
    return joined({number, std::string(unit)}, unit == "%" ? "" : " ");
}

std::optional<double> ownValue(const ToolFigure& figure, const metrics::MetricValues& own) {
    return figure.definition.answersTo ? own[*figure.definition.answersTo] : std::nullopt;
}

std::string remarkOf(const Definition& definition) {
    const std::string basis = definition.basis == Basis::Inferred ? "Inferred from the tool's logs."
                              : definition.basis == Basis::SecondHand  ? "Second-hand."
                              : definition.basis == Basis::Unpublished ? "Unpublished."
                                                                       : "";
    return joined({basis, std::string(definition.note)}, " ");
}

Cell valueCell(const ToolFigure& figure, std::optional<double> own) {
    const Definition& definition = figure.definition;
    if (!figure.value) {
        return {"–", Tone::Dim};
    }
    const auto text = [&](double value) { return numberText(value, definition.decimals); };
    Cell cell{withUnit(text(*figure.value), definition.unit)};
    if (own && text(*own) != text(*figure.value)) {
        // Of the values as shown, so that the reader's own subtraction agrees.
        const double scale = std::pow(10.0, definition.decimals);
        const double steps = std::round(*figure.value * scale) - std::round(*own * scale);
        cell.tone = Tone::Warning;
        cell.detail = text(std::abs(steps) / scale) + (*figure.value > *own ? " higher" : " lower");
    }
    return cell;
}

std::vector<Cell> rowOf(const ToolFigure& figure, const metrics::MetricValues& own) {
    const Definition& definition = figure.definition;
    Cell ownCell{"", Tone::Dim};
    if (const auto metric = definition.answersTo) {
        ownCell = {metricText(own, *metric), Tone::Normal, std::string(infoOf(*metric).label)};
    }
    const std::string why(figure.whyMissing);
    const bool hasFormula = !definition.formula.empty();
    return {{std::string(definition.tool), Tone::Normal, std::string(definition.name)},
            valueCell(figure, ownValue(figure, own)),
            ownCell,
            {hasFormula ? std::string(definition.formula) : why, Tone::Normal,
             joined({hasFormula ? why : "", remarkOf(definition)}, " ")}};
}

std::string bareNumber(std::optional<double> value) {
    return value ? fmt::format("{}", std::round(*value * 1000) / 1000) : "";
}

std::vector<Block> blocksOf(const metrics::OtherTools& tools) {
    std::vector<Block> blocks{Paragraph{std::string(metrics::otherToolsTreatment), Tone::Dim}};
    for (Table& table : otherToolsTables(tools)) {
        blocks.emplace_back(std::move(table));
    }
    return blocks;
}

} // namespace

std::vector<Table> otherToolsTables(const metrics::OtherTools& tools) {
    std::vector<Table> tables;
    for (const ToolFigure& figure : tools.figures) {
        if (tables.empty() || tables.back().columns.front().title != figure.topic) {
            tables.push_back({.columns = {{std::string(figure.topic), Align::Left, 1.9},
                                          {"That tool", Align::Right, 1.2},
                                          {"FrameLens", Align::Right, 1.4},
                                          {"Formula", Align::Left, 5.5}}});
        }
        tables.back().rows.push_back(rowOf(figure, tools.own));
    }
    return tables;
}

void addOtherTools(Part& part, const SessionInput& input) {
    const app::Review& review = input.review();
    if (review.timeline && !review.timeline->stream->isSampled()) {
        part.add(std::string(otherToolsTitle),
                 blocksOf(measureAsOtherTools(*review.timeline, review.whole.range, input.task)));
    }
}

std::string otherToolsMarkdown(const metrics::OtherTools& tools) {
    Part part{std::string(otherToolsTitle),
              clockText(tools.range.start, 3) + " to " + clockText(tools.range.end, 3)};
    part.add("", blocksOf(tools));
    return markdownOf({.parts = {part}});
}

std::string otherToolsTsv(const metrics::OtherTools& tools) {
    std::string text = "Tool\tFigure\tValue\tUnit\tFrameLens figure\tFrameLens value\tFormula\t"
                       "Note\n";
    for (const ToolFigure& figure : tools.figures) {
        const Definition& definition = figure.definition;
        text += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", definition.tool, definition.name,
                            bareNumber(figure.value), definition.unit,
                            definition.answersTo ? infoOf(*definition.answersTo).label : "",
                            bareNumber(ownValue(figure, tools.own)), definition.formula,
                            joined({std::string(figure.whyMissing), remarkOf(definition)}, " "));
    }
    return text;
}

Json otherToolsJson(const metrics::OtherTools& tools) {
    const auto textOrNull = [](std::string_view text) {
        return text.empty() ? Json() : Json(text);
    };
    const auto figureJson = [&](const ToolFigure& figure) {
        const Definition& definition = figure.definition;
        const auto own = definition.answersTo;
        return Json::object({{"key", definition.key},
                             {"topic", figure.topic},
                             {"tool", definition.tool},
                             {"name", definition.name},
                             {"value", figure.value},
                             {"unit", definition.unit},
                             {"missing", textOrNull(figure.whyMissing)},
                             {"framelens_key", textOrNull(own ? infoOf(*own).key : "")},
                             {"framelens_value", ownValue(figure, tools.own)},
                             {"formula", textOrNull(definition.formula)},
                             {"basis", basisName(definition.basis)},
                             {"note", textOrNull(definition.note)}});
    };
    return Json::object({{"treatment", metrics::otherToolsTreatment},
                         {"figures", Json::array(tools.figures, figureJson)}});
}

} // namespace framelens::report
