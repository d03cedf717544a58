#include "src/device/counters/parsers.h"
#include "src/device/reply_text.h"

#include <algorithm>

namespace framelens::device {
namespace {

using Words = std::vector<std::string_view>;

/// The lines after the first that starts with `header`, however that is padded.
std::optional<Words> linesAfter(std::string_view text, const Words& header) {
    const Words lines = linesOf(text);
    const auto found = std::ranges::find_if(lines, [&](std::string_view line) {
        return line.starts_with(header.front()) &&
               std::ranges::mismatch(header, wordsOf(line)).in1 == header.end();
    });
    return found == lines.end() ? std::nullopt : std::optional(Words(found + 1, lines.end()));
}

void add(TrafficBytes& total, std::string_view received, std::string_view sent) {
    total.received = sumOf(total.received, amountOf(received).value_or(0));
    total.sent = sumOf(total.sent, amountOf(sent).value_or(0));
}

} // namespace

std::optional<TrafficBytes> parseUidStatsMap(std::string_view text, int uid) {
    const auto rows = linesAfter(text, {"uid", "rxBytes", "rxPackets", "txBytes", "txPackets"});
    if (!rows) {
        return std::nullopt;
    }
    TrafficBytes total;
    std::size_t count = 0;
    for (const std::string_view row : *rows) {
        const Words words = wordsOf(row);
        if (words.size() != 5 || !std::ranges::all_of(words, [](std::string_view word) {
                return integerOf(word).has_value();
            })) {
            break;
        }
        ++count;
        if (integerOf(words[0]) == uid) {
            add(total, words[1], words[3]);
        }
    }
    // A phone always has some traffic, so an empty table is one that is not kept.
    return count > 0 ? std::optional(total) : std::nullopt;
}

std::optional<TrafficBytes> parseQtaguid(std::string_view text, int uid) {
    const auto rows = linesAfter(text, {"idx", "iface", "acct_tag_hex", "uid_tag_int", "cnt_set",
                                        "rx_bytes", "rx_packets", "tx_bytes"});
    if (!rows || rows->empty()) {
        return std::nullopt;
    }
    TrafficBytes total;
    for (const std::string_view row : *rows) {
        // Tagged bytes are also counted under tag 0.
        if (const Words words = wordsOf(row); words.size() >= 8 && words[1] != "lo" &&
                                              words[2] == "0x0" && integerOf(words[3]) == uid) {
            add(total, words[5], words[7]);
        }
    }
    return total;
}

std::optional<TrafficBytes> parseNetstatsHistory(std::string_view text, int uid) {
    std::optional<TrafficBytes> total;
    bool counts = false;
    for (const std::string_view line : linesOf(text)) {
        if (line.starts_with("ident=")) {
            const auto owner = integerOf(wordAfter(line, " uid="));
            const std::string_view set = wordAfter(line, " set=");
            counts = owner == uid && wordAfter(line, " tag=") == "0x0" &&
                     (set == "DEFAULT" || set == "FOREGROUND");
            if (owner >= 0 && !total) { // The whole device's blocks have the uid -1.
                total.emplace();
            }
        } else if (counts && total && line.starts_with("st=")) {
            add(*total, wordAfter(line, " rb="), wordAfter(line, " tb="));
        }
    }
    return total;
}

} // namespace framelens::device
