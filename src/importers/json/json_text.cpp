#include "src/importers/json/json_text.h"

#include "src/importers/text/encoding.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace framelens::importers {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view spaces = " \t\n\r";

std::string_view withoutLeadingSpace(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(spaces), text.size()));
}

/// A // comment, or the fence of a block of code in a message.
bool startsWithRemark(std::string_view text) {
    return text.starts_with("//") || text.starts_with("```");
}

/// Where the string that opens at `quote` closes, or the end of the text.
std::size_t closingQuote(std::string_view text, std::size_t quote) {
    std::size_t at = quote + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at, text.size());
}

/// Where the brackets first nest too deeply, or npos.
std::size_t firstTooDeep(std::string_view text) {
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') {
            at = closingQuote(text, at);
        } else if ((c == ']' || c == '}') && depth > 0) {
            --depth;
        } else if ((c == '[' || c == '{') && ++depth > deepestJson) {
            return at;
        }
    }
    return npos;
}

/// The fast parser does not say where it stopped, so a file that it refuses is read by this one.
struct FaultFinder : nlohmann::json::json_sax_t {
    std::size_t bytesRead = npos;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return true; }
    bool key(string_t& /*value*/) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        bytesRead = position;
        return false;
    }
};

LineNumber lineAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<LineNumber>(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace

bool startsAsJson(const Sample& sample) {
    std::string_view text = withoutLeadingSpace(sample.text);
    while (startsWithRemark(text)) {
        text = withoutLeadingSpace(text.substr(std::min(text.find('\n'), text.size())));
    }
    return text.starts_with('{') || text.starts_with('[');
}

bool hasJsonKey(const Sample& sample, std::string_view key) {
    if (!startsAsJson(sample)) {
        return false;
    }
    const std::string_view text = sample.text;
    const std::string quoted = '"' + std::string(key) + '"';
    for (std::size_t at = text.find(quoted); at != npos; at = text.find(quoted, at + 1)) {
        if (withoutLeadingSpace(text.substr(at + quoted.size())).starts_with(':')) {
            return true;
        }
    }
    return false;
}

void tidyJson(std::string& text) {
    text.erase(text.find_last_not_of(" \t\n\x1A") + 1);
    std::string tidy;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const std::string_view rest = std::string_view(text).substr(at);
        if (c == '"') {
            at = closingQuote(text, at);
        } else if (startsWithRemark(rest)) {
            std::fill_n(&text[at], std::min(rest.find('\n'), rest.size()), ' ');
        } else if (c == ',' &&
                   withoutLeadingSpace(rest.substr(1)).substr(0, 1).find_first_of("]}") == 0) {
            text[at] = ' ';
        } else if (c == 'N' || c == 'I' || c == '-') {
            for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
                if (rest.starts_with(word)) {
                    tidy.append(text, copied, at - copied).append("null");
                    copied = at + word.size();
                    at = copied - 1;
                    break;
                }
            }
        }
    }
    if (copied > 0) {
        text = std::move(tidy.append(text, copied));
    }
}

bool closeOutermostList(std::string& text) {
    std::size_t depth = 0;
    std::size_t listDepth = 0; // Zero outside any list.
    std::size_t wholeUpTo = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') {
            at = closingQuote(text, at);
        } else if (c == '[' || c == '{') {
            ++depth;
            if (c == '[' && listDepth == 0) {
                listDepth = depth;
                wholeUpTo = at + 1;
            }
        } else if ((c == ']' || c == '}') && depth > 0) {
            --depth;
            listDepth = depth < listDepth ? 0 : listDepth;
            wholeUpTo = depth == listDepth ? at + 1 : wholeUpTo;
        }
    }
    if (listDepth == 0) {
        return false;
    }
    text.resize(wholeUpTo);
    text.append("]").append(listDepth - 1, '}');
    return true;
}

void refuseBrokenJson(const Faults& faults, std::string_view text) {
    const std::string remedy = "Export or copy the file again.";
    if (withoutLeadingSpace(text).empty()) {
        faults.refuse("The file is empty.", remedy);
    }
    const std::size_t tooDeep = firstTooDeep(text);
    const std::string_view shallow = text.substr(0, tooDeep);
    FaultFinder finder;
    if (nlohmann::json::sax_parse(shallow.begin(), shallow.end(), &finder)) {
        faults.refuse("The JSON has a whole number that is too large to read.", remedy);
    }
    if (finder.bytesRead <= shallow.size()) {
        const std::size_t at = std::max<std::size_t>(finder.bytesRead, 1) - 1;
        const std::size_t from = at - std::min<std::size_t>(at, 20);
        faults.refuse(lineAt(text, at),
                      "The JSON is broken near " +
                          quotedExcerpt(withoutLeadingSpace(text.substr(from, at - from + 10))) +
                          ".",
                      remedy);
    }
    if (tooDeep != npos) {
        faults.refuse(lineAt(text, tooDeep),
                      "The JSON is nested over " + std::to_string(deepestJson) +
                          " levels deep, which no capture is.",
                      "Check that this is the right file.");
    }
    faults.refuse(lineAt(text, text.size()), "The JSON is cut short.", remedy);
}

} // namespace framelens::importers
