#include "src/app/gate/rule_scanner.h"

#include "framelens/core/error.h"
#include "framelens/core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace framelens::app {
namespace {

const RuleScanner::Spellings doubleQuotes{"\"", "“", "”", "„"};
const RuleScanner::Spellings singleQuotes{"'", "‘", "’"};

constexpr std::size_t longestExcerpt = 40;

/// A counter's name may be in any script. Signs, quotes and spaces start with the bytes left out.
bool isWordCharacter(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return (byte > 127 && byte != 0xC2 && byte != 0xE2) || (c >= 'a' && c <= 'z') ||
           (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

} // namespace

void refuseRule(std::string cause, std::string remedy) {
    throw Error({.cause = std::move(cause), .remedy = std::move(remedy)});
}

bool RuleScanner::atEnd() {
    skipBlanks();
    return m_rest.empty() || m_rest.starts_with('#');
}

bool RuleScanner::take(Spellings spellings) {
    skipBlanks();
    return takeHere(spellings);
}

std::string RuleScanner::word() {
    skipBlanks();
    const std::string_view found(m_rest.begin(), std::ranges::find_if_not(m_rest, isWordCharacter));
    m_rest.remove_prefix(found.size());
    return asciiLower(found);
}

bool RuleScanner::takeWord(std::string_view wanted) {
    RuleScanner ahead = *this;
    if (wanted.empty() || ahead.word() != wanted) {
        return false;
    }
    *this = ahead;
    return true;
}

double RuleScanner::number() {
    skipBlanks();
    std::string digits(m_rest.substr(0, m_rest.find_first_not_of("0123456789.,")));
    if (const std::size_t comma = digits.find(','); comma != std::string::npos) {
        if (digits.size() - comma == 4) {
            refuseRule(fmt::format("The comma in {} may mark thousands or decimals.", digits),
                       "Write numbers as 1500 or 1.5.");
        }
        digits[comma] = '.';
    }
    double value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc() || stop != end) {
        refuseRule(atEnd() ? "A number is missing at the end." : excerpt() + " is not a number.",
                   "Write numbers as 1500 or 1.5.");
    }
    m_rest.remove_prefix(digits.size());
    return value;
}

std::string RuleScanner::text() {
    for (const Spellings quotes : {doubleQuotes, singleQuotes}) {
        if (take(quotes)) {
            return textUntil(quotes);
        }
    }
    std::string found;
    while (!m_rest.empty() && !takeBlank()) {
        found += m_rest.front();
        m_rest.remove_prefix(1);
    }
    return found;
}

std::string RuleScanner::excerpt() {
    skipBlanks();
    std::size_t length = std::min(m_rest.size(), longestExcerpt);
    while (length > 0 && length < m_rest.size() && continuesCharacter(m_rest[length])) {
        --length;
    }
    std::string start(trimmed(m_rest.substr(0, length)));
    std::ranges::replace_if(start, [](unsigned char c) { return c < ' '; }, ' ');
    return fmt::format("\"{}{}\"", start, length < m_rest.size() ? "..." : "");
}

bool RuleScanner::takeHere(Spellings spellings) {
    const auto* found = std::ranges::find_if(
        spellings, [this](std::string_view spelling) { return m_rest.starts_with(spelling); });
    if (found == spellings.end()) {
        return false;
    }
    m_rest.remove_prefix(found->size());
    return true;
}

bool RuleScanner::takeBlank() {
    return takeHere({" ", "\t", "\r", "\u00A0", "\u2009", "\u200B", "\u202F", "\u3000"});
}

void RuleScanner::skipBlanks() {
    while (takeBlank()) {
    }
}

std::string RuleScanner::textUntil(Spellings quotes) {
    std::string found;
    while (!takeHere(quotes)) {
        const bool isEscaped = takeHere({"\\"});
        if (m_rest.empty()) {
            refuseRule("A quote is opened and not closed.", "Add the closing quote.");
        }
        found += isEscaped && m_rest.front() == 'n' ? '\n' : m_rest.front();
        m_rest.remove_prefix(1);
    }
    return found;
}

std::string quotedIfNeeded(std::string_view text) {
    const auto isPlain = [](char c) { return isWordCharacter(c) || c == '.' || c == '-'; };
    if (!text.empty() && std::ranges::all_of(text, isPlain)) {
        return std::string(text);
    }
    std::string quoted = "\"";
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto comesNext = [text](std::string_view quote) { return text.starts_with(quote); };
        if (text.front() == '\\' || text.front() == '\n' ||
            std::ranges::any_of(doubleQuotes, comesNext)) {
            quoted += '\\';
        }
        quoted += text.front() == '\n' ? 'n' : text.front();
    }
    return quoted + '"';
}

} // namespace framelens::app
