#include "src/store/column_codec.h"

#include "src/store/compression.h"
#include "src/store/damage.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>

namespace framelens::store {
namespace {

/// Unsigned, so that differences of extreme values wrap instead of overflowing.
using Word = std::uint64_t;

/// A chunk's values as whole numbers, and what turns them back. Sources round their figures, to
/// microseconds or to two decimals, and taking that factor out halves what is left to store.
struct Scaled {
    Word scale = 1;
    std::vector<Word> words;
};

struct Header {
    Word columnLength = 0;
    Word firstIndex = 0;
    Word scale = 0;
};
constexpr std::size_t headerWords = 3;

/// The scale of reals that are kept as their bits.
constexpr Word rawBits = 0;

Scaled scaled(std::span<const std::int64_t> values) {
    Word divisor = 0;
    for (auto value = values.begin(); value != values.end() && divisor != 1; ++value) {
        const Word magnitude = *value < 0 ? -static_cast<Word>(*value) : static_cast<Word>(*value);
        if (divisor == 0 || magnitude % divisor != 0) {
            divisor = std::gcd(divisor, magnitude);
        }
    }
    Scaled result{.words = {values.begin(), values.end()}};
    if (static_cast<std::int64_t>(divisor) > 1) {
        result.scale = divisor;
        std::ranges::transform(values, result.words.begin(), [divisor](std::int64_t value) {
            return static_cast<Word>(value / static_cast<std::int64_t>(divisor));
        });
    }
    return result;
}

void restore(Word word, Word scale, std::int64_t& value) {
    value = static_cast<std::int64_t>(word * scale);
}

void restore(Word word, Word scale, double& value) {
    value = scale == rawBits
                ? std::bit_cast<double>(word)
                : static_cast<double>(static_cast<std::int64_t>(word)) / static_cast<double>(scale);
}

/// Nothing unless every value comes back bit for bit.
std::optional<Scaled> scaledBy(Word scale, std::span<const double> values) {
    Scaled result{.scale = scale};
    for (const double value : values) {
        const double product = value * static_cast<double>(scale);
        if (!std::isfinite(product) || std::abs(product) > 1e15) {
            return std::nullopt;
        }
        result.words.push_back(static_cast<Word>(std::llround(product)));
        double restored = 0;
        restore(result.words.back(), scale, restored);
        if (std::bit_cast<Word>(restored) != std::bit_cast<Word>(value)) {
            return std::nullopt;
        }
    }
    return result;
}

Scaled scaled(std::span<const double> values) {
    for (Word scale = 1; scale <= 1'000'000'000; scale *= 10) {
        if (std::optional<Scaled> result = scaledBy(scale, values)) {
            return std::move(*result);
        }
    }
    Scaled result{.scale = rawBits, .words = std::vector<Word>(values.size())};
    std::ranges::transform(values, result.words.begin(),
                           [](double value) { return std::bit_cast<Word>(value); });
    return result;
}

/// Replaces each word by its step from the one before, with the sign moved to the lowest bit so
/// that small steps either way have zeros in their high bytes.
void takeDeltas(std::span<Word> words) {
    Word previous = 0;
    for (Word& word : words) {
        const Word delta = word - previous;
        previous = word;
        word = (delta << 1) ^ -(delta >> 63);
    }
}

void sumDeltas(std::span<Word> words) {
    Word sum = 0;
    for (Word& word : words) {
        sum += (word >> 1) ^ -(word & 1);
        word = sum;
    }
}

/// Every word's lowest byte, then every word's next, and so on: like bytes compress together.
Bytes splitPlanes(std::span<const Word> words) {
    Bytes planes(words.size() * sizeof(Word));
    std::uint8_t* out = planes.data();
    for (int shift = 0; shift < 64; shift += 8) {
        for (const Word word : words) {
            *out++ = static_cast<std::uint8_t>(word >> shift);
        }
    }
    return planes;
}

std::vector<Word> joinPlanes(const Bytes& planes) {
    std::vector<Word> words(planes.size() / sizeof(Word));
    const std::uint8_t* in = planes.data();
    for (int shift = 0; shift < 64; shift += 8) {
        for (Word& word : words) {
            word |= Word{*in++} << shift;
        }
    }
    return words;
}

Bytes decompressChunk(const Bytes& packed) {
    Bytes plain = decompress(packed, (headerWords + valuesPerChunk) * sizeof(Word));
    requireIntact(plain.size() % sizeof(Word) == 0 && plain.size() >= headerWords * sizeof(Word),
                  "a chunk of numbers has an impossible size");
    return plain;
}

template <typename T>
Chunks encode(std::span<const T> values, const Task& task) {
    Chunks chunks;
    std::size_t first = 0;
    do {
        task.checkpoint();
        const std::size_t count = std::min(valuesPerChunk, values.size() - first);
        Scaled chunk = scaled(values.subspan(first, count));
        takeDeltas(chunk.words);
        chunk.words.insert(chunk.words.begin(), {values.size(), first, chunk.scale});
        chunks.push_back(compress(splitPlanes(chunk.words)));
        first += count;
    } while (first < values.size());
    return chunks;
}

template <typename T>
std::vector<T> decode(const Chunks& chunks) {
    constexpr const char* incomplete = "part of a column of numbers is missing";
    requireIntact(!chunks.empty(), incomplete);
    std::vector<T> values;
    Header header;
    for (const Bytes& chunk : chunks) {
        std::vector<Word> words = joinPlanes(decompressChunk(chunk));
        header = {.columnLength = words[0], .firstIndex = words[1], .scale = words[2]};
        requireIntact(header.firstIndex == values.size() &&
                          header.columnLength <= chunks.size() * valuesPerChunk,
                      incomplete);
        values.reserve(header.columnLength);
        const std::span<Word> body = std::span(words).subspan(headerWords);
        sumDeltas(body);
        for (const Word word : body) {
            restore(word, header.scale, values.emplace_back());
        }
    }
    requireIntact(values.size() == header.columnLength, incomplete);
    return values;
}

} // namespace

Chunks encodeIntegers(std::span<const std::int64_t> values, const Task& task) {
    return encode(values, task);
}

Chunks encodeReals(std::span<const double> values, const Task& task) {
    return encode(values, task);
}

std::vector<std::int64_t> decodeIntegers(const Chunks& chunks) {
    return decode<std::int64_t>(chunks);
}

std::vector<double> decodeReals(const Chunks& chunks) {
    return decode<double>(chunks);
}

} // namespace framelens::store
