#include "src/store/column_codec.h"
#include "src/store/damage.h"
#include "tests/support/catch.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <random>

using namespace framelens;
using namespace framelens::store;

namespace {

using Integers = std::vector<std::int64_t>;

bool survives(const Integers& values) {
    return decodeIntegers(encodeIntegers(values)) == values;
}

bool survives(const std::vector<double>& values) {
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
    return std::ranges::equal(decodeReals(encodeReals(values)), values, {}, bits, bits);
}

std::size_t sizeOf(const Chunks& chunks) {
    return std::accumulate(chunks.begin(), chunks.end(), std::size_t{0},
                           [](std::size_t sum, const Bytes& chunk) { return sum + chunk.size(); });
}

} // namespace

TEST_CASE("integers come back at every length round a chunk's") {
    std::mt19937_64 random(1);
    Integers values(GENERATE(0, 1, 65'535, 65'536, 65'537, 131'072));
    std::ranges::generate(values, [&] { return static_cast<std::int64_t>(random()); });
    CHECK(survives(values));
}

TEST_CASE("extreme integers and common factors come back") {
    constexpr auto least = std::numeric_limits<std::int64_t>::min();
    constexpr auto most = std::numeric_limits<std::int64_t>::max();
    CHECK(survives(Integers{least, most, 0, least, -1, most}));
    CHECK(survives(Integers{least, least, 0}));
    CHECK(survives(Integers{least, 1024}));
    CHECK(survives(Integers{0, 0, 0}));
    CHECK(survives(Integers{-3000, 0, 9000, -12'000}));
}

TEST_CASE("reals come back bit for bit") {
    using Limits = std::numeric_limits<double>;
    using Reals = std::vector<double>;
    CHECK(survives(Reals{59.94, -0.01, 0, 1e6}));
    CHECK(survives(Reals{1, -0.0}));
    CHECK(survives(Reals{0.1 + 0.2, 1.0 / 3}));
    CHECK(survives(Reals{Limits::infinity(), Limits::quiet_NaN(), Limits::denorm_min(), 1e300}));
}

TEST_CASE("noisy frame times and rounded readings take few bytes") {
    std::mt19937 random(2);
    Integers micros(100'000);
    std::vector<double> percents(micros.size());
    std::ranges::generate(micros, [&] { return 1000 * (8000 + random() % 1000); });
    std::ranges::generate(percents, [&] { return static_cast<double>(random() % 1000) / 10; });
    CHECK(sizeOf(encodeIntegers(micros)) < 2 * micros.size());
    CHECK(sizeOf(encodeReals(percents)) < 2 * percents.size());
}

TEST_CASE("a changed byte is never read as other numbers") {
    const Integers values{5, 17, 1'000'003, -9, 44, 45, 46};
    const Bytes whole = encodeIntegers(values).front();
    const auto isMisread = [&](const Bytes& chunk) {
        try {
            return decodeIntegers({chunk}) != values;
        } catch (const Damage&) {
            return false;
        }
    };
    for (std::size_t i = 0; i < whole.size(); ++i) {
        for (int bit = 0; bit < 8; ++bit) {
            Bytes changed = whole;
            changed[i] ^= static_cast<std::uint8_t>(1 << bit);
            REQUIRE_FALSE(isMisread(changed));
        }
        REQUIRE_THROWS_AS(decodeIntegers({Bytes(whole.data(), whole.data() + i)}), Damage);
    }
}

TEST_CASE("missing and misplaced chunks are noticed") {
    const Chunks chunks = encodeIntegers(Integers(2 * valuesPerChunk + 1, 7));
    CHECK_THROWS_AS(decodeIntegers({}), Damage);
    CHECK_THROWS_AS(decodeIntegers({chunks[0], chunks[1]}), Damage);
    CHECK_THROWS_AS(decodeIntegers({chunks[1], chunks[0], chunks[2]}), Damage);
}
