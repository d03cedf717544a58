#pragma once

#include "framelens/core/time.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Takes apart what commands on the phone print.
namespace framelens::device {

/// Trimmed, and without the empty ones.
std::vector<std::string_view> linesOf(std::string_view text);

std::vector<std::string_view> wordsOf(std::string_view text);

/// None unless all of `word` is one.
std::optional<std::int64_t> integerOf(std::string_view word);

/// A counter's reading. None if it is negative, or so large that only a garbled reply has it.
std::optional<std::int64_t> amountOf(std::string_view word);

/// Of two amounts. It stops at the largest amount, so that sums never overflow.
std::int64_t sumOf(std::int64_t a, std::int64_t b);

/// An amount of `unit`, within the same bound.
std::optional<Nanos> durationOf(std::string_view word, Nanos unit);

/// The rest of the first line that starts with `key`, trimmed.
std::optional<std::string_view> valueOf(std::string_view text, std::string_view key);

/// What follows the first `label`, up to a space, comma or brace; empty without one.
std::string_view wordAfter(std::string_view text, std::string_view label);

/// As parseBootTime(), but throws Error.
Nanos requireBootTime(std::string_view reply);

/// A name in the phone's temporary folder that no other file has had.
std::string freshRemoteFile(std::string_view extension);

} // namespace framelens::device
