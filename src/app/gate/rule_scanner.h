#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace framelens::app {

/// Throws an Error without a place; parseRules() adds the file and line.
[[noreturn]] void refuseRule(std::string cause, std::string remedy);

/// Takes a rule's line apart from the left, reading typographic signs as their plain twins.
/// Every call skips the blanks before what it takes.
class RuleScanner {
public:
    using Spellings = std::initializer_list<std::string_view>;

    explicit RuleScanner(std::string_view line) : m_rest(line) {}

    /// Whether nothing but a comment is left.
    bool atEnd();

    /// Takes one of `spellings`, if it comes next.
    bool take(Spellings spellings);

    /// Letters, digits and underscores, in lower case; empty if none come next.
    std::string word();

    /// Takes the next word if it is `wanted`.
    bool takeWord(std::string_view wanted);

    /// Without a sign. Throws Error if none comes next, or if it could be read in two ways.
    double number();

    /// What stands in quotes, or else before the next blank. Throws Error for an open quote.
    std::string text();

    /// The start of what is left, in quotes, for a message.
    std::string excerpt();

private:
    bool takeHere(Spellings spellings);
    bool takeBlank();
    void skipBlanks();
    std::string textUntil(Spellings quotes);

    std::string_view m_rest;
};

/// `text` as RuleScanner::text() reads it back.
std::string quotedIfNeeded(std::string_view text);

} // namespace framelens::app
