#pragma once

#include "src/importers/faults.h"
#include "src/importers/text/sample.h"

#include <string>
#include <string_view>

// JSON as text: what can be told, and mended, without parsing it.
namespace framelens::importers {

inline constexpr std::size_t deepestJson = 200;

/// Whether the file starts as a JSON object or list does.
bool startsAsJson(const Sample& sample);

/// Whether the file starts as JSON and the sample has `key` at any depth, however it is spaced.
/// Sorting the keys can push any one of them out of the sample, so ask for alternatives.
bool hasJsonKey(const Sample& sample, std::string_view key);

/// Makes null of NaN and Infinity, and drops comments, code fences, commas before a closing
/// bracket and an end-of-file mark. No line changes its number.
void tidyJson(std::string& text);

/// If `text` stops inside a list, ends it after the outermost list's last whole object or list.
bool closeOutermostList(std::string& text);

/// Says where and why `text`, which did not parse, is not JSON.
[[noreturn]] void refuseBrokenJson(const Faults& faults, std::string_view text);

} // namespace framelens::importers
