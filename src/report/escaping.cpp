#include "src/report/escaping.h"

#include <algorithm>

namespace framelens::report {
namespace {

/// Of the character that `text` starts with; 0 if it is not well-formed UTF-8.
std::size_t characterLength(std::string_view text) {
    const auto byte = [&](std::size_t i) -> unsigned {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
    };
    const unsigned lead = byte(0);
    if (lead < 0x80) {
        return 1;
    }
    // The second byte's range rules out overlong forms, surrogates and what is past U+10FFFF.
    const unsigned least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const unsigned most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (lead < 0xC2 || lead > 0xF4 || byte(1) < least || byte(1) > most) {
        return 0;
    }
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (std::size_t i = 2; i < length; ++i) {
        if ((byte(i) & 0xC0) != 0x80) {
            return 0;
        }
    }
    return length;
}

bool isOneOf(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

/// Whether it would begin a list or underline the line before, at the start of a paragraph.
bool beginsBlock(std::string_view text, std::size_t at) {
    const bool standsAlone = at + 1 == text.size() || isOneOf(text[at + 1], " -=");
    if (at == 0) {
        return isOneOf(text[0], "-+=") && standsAlone;
    }
    return isOneOf(text[at], ".)") && standsAlone && text.find_first_not_of("0123456789") == at;
}

} // namespace

std::string cleanText(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        const std::size_t length = characterLength(text);
        if (length == 0) {
            clean += "\uFFFD";
        } else if (text[0] == '\n' || static_cast<unsigned char>(text[0]) >= ' ') {
            clean += text.substr(0, length);
        } else if (!text.starts_with("\r\n")) {
            clean += ' ';
        }
        text.remove_prefix(length == 0 ? 1 : length);
    }
    return clean;
}

std::string htmlText(std::string_view text) {
    std::string html;
    for (const char letter : cleanText(text)) {
        switch (letter) {
        case '&':
            html += "&amp;";
            break;
        case '<':
            html += "&lt;";
            break;
        case '>':
            html += "&gt;";
            break;
        case '"':
            html += "&quot;";
            break;
        default:
            html += letter;
        }
    }
    return html;
}

std::string markdownText(std::string_view text) {
    const std::string clean = cleanText(text);
    const std::string_view words =
        std::string_view(clean).substr(std::min(clean.size(), clean.find_first_not_of(' ')));
    std::string markdown;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == '\n') {
            markdown += "<br>";
            continue;
        }
        if (isOneOf(words[i], "\\`*_[]<>|#&~$") || beginsBlock(words, i)) {
            markdown += '\\';
        }
        markdown += words[i];
    }
    return markdown;
}

std::string spreadsheetText(std::string_view text) {
    std::string clean = cleanText(text);
    const std::size_t first = clean.find_first_not_of(" \n");
    return first != std::string::npos && isOneOf(clean[first], "=+-@") ? "'" + clean : clean;
}

std::string csvText(std::string_view text) {
    std::string safe = spreadsheetText(text);
    if (safe.find_first_of(",;\"\n") == std::string::npos) {
        return safe;
    }
    std::string quoted = "\"";
    for (const char letter : safe) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

std::string base64(const Bytes& bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            group = (group << 8) | (i < count ? bytes[at + i] : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            text += i <= count ? digits[(group >> (18 - 6 * i)) & 63U] : '=';
        }
    }
    return text;
}

} // namespace framelens::report
