#pragma once

#include "framelens/core/picture.h"
#include "framelens/core/task.h"

#include <cstdint>
#include <span>
#include <vector>

// Lossless compression of long lists of numbers. docs/library.md gives the layout of a chunk.
namespace framelens::store {

/// A column in compressed pieces. There is always one, so a missing column is told from an empty.
using Chunks = std::vector<Bytes>;

inline constexpr std::size_t valuesPerChunk = 65'536;

Chunks encodeIntegers(std::span<const std::int64_t> values, const Task& task = {});
Chunks encodeReals(std::span<const double> values, const Task& task = {});

/// These throw Damage if a chunk is altered, missing or out of place.
std::vector<std::int64_t> decodeIntegers(const Chunks& chunks);
std::vector<double> decodeReals(const Chunks& chunks);

} // namespace framelens::store
