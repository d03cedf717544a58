#include "framelens/core/error.h"
#include "tests/support/catch.h"
#include "tests/vision/film.h"

#include <algorithm>
#include <random>

using namespace framelens;
using namespace framelens::test;
using namespace framelens::vision;

namespace {

std::vector<Glimpse> play(const Bytes& trace) {
    std::vector<Glimpse> glimpses;
    for (TraceReader reader(trace); reader.next();) {
        glimpses.push_back(reader.glimpse());
    }
    return glimpses;
}

Bytes traceOf(const std::vector<Canvas>& frames, int quarterTurns = 0) {
    TraceRecorder recorder;
    for (const Canvas& frame : frames) {
        recorder.add({frame.view(), false});
    }
    return recorder.finish({.quarterTurns = quarterTurns});
}

void boil(Canvas& canvas, double seconds) {
    canvas.fill(128);
    canvas.addNoise(100, 3, static_cast<unsigned>(seconds * 1000));
}

} // namespace

TEST_CASE("A trace gives back the mean and the texture of every cell") {
    Canvas flat;
    flat.fill(100);
    Canvas marked = flat;
    marked.box(30, 60, 3, 1, 190); // A third of the cell in column 10 of row 20.
    const std::vector<Glimpse> glimpses = play(traceOf({flat, marked, marked, flat}));

    REQUIRE(glimpses.size() == 4);
    CHECK(glimpses[0].size == Size{64, 128});
    CHECK(glimpses[0].luma == Bytes(8192, 100));
    CHECK(glimpses[0].texture == Bytes(8192, 0));
    Bytes expected(8192, 100);
    expected[20 * 64 + 10] = 130;
    CHECK(glimpses[1].luma == expected);
    CHECK(glimpses[1].texture[20 * 64 + 10] == 20); // Four steps of 90 among 18.
    CHECK(glimpses[2].luma == expected);
    CHECK(glimpses[3].luma == glimpses[0].luma);
}

TEST_CASE("Flicker of a level costs a byte a frame, yet a slow fade is followed") {
    const auto flicker = [](Canvas& canvas, double at) {
        canvas.fill(100 + static_cast<int>(at * 30) % 2);
    };
    CHECK(film(2, flicker).trace.size() == film(1, flicker).trace.size() + 30);

    const auto fade = [](Canvas& canvas, double at) { canvas.fill(static_cast<int>(at * 30)); };
    const std::vector<Glimpse> glimpses = play(film(2, fade).trace);
    for (int frame = 0; frame < 60; ++frame) {
        CHECK(std::abs(glimpses[frame].luma[500] - frame) <= 1);
    }
}

TEST_CASE("Glimpses are upright") {
    Canvas canvas({4, 2});
    canvas.box(0, 0, 1, 1, 9);
    CHECK(play(traceOf({canvas}, 0))[0].luma == Bytes{9, 0, 0, 0, 0, 0, 0, 0});
    CHECK(play(traceOf({canvas}, 1))[0].luma == Bytes{0, 9, 0, 0, 0, 0, 0, 0});
    CHECK(play(traceOf({canvas}, 2))[0].luma == Bytes{0, 0, 0, 0, 0, 0, 0, 9});
    CHECK(play(traceOf({canvas}, 3))[0].luma == Bytes{0, 0, 0, 0, 0, 0, 9, 0});
    CHECK(play(traceOf({canvas}, 1))[0].size == Size{2, 4});
}

TEST_CASE("Frames of another size are stretched over the first frame's cells") {
    Canvas wide({1000, 300});
    wide.box(500, 0, 500, 300, 200);
    Canvas tiny({1, 1});
    tiny.fill(70);
    const std::vector<Glimpse> glimpses = play(traceOf({Canvas(), wide, tiny}));
    CHECK(glimpses[1].size == Size{64, 128});
    CHECK(glimpses[1].luma[31] == 0);
    CHECK(glimpses[1].luma[32] == 200);
    CHECK(glimpses[2].luma == Bytes(8192, 70));
}

TEST_CASE("Constant motion stays within the budget, and says which frames it left out") {
    constexpr std::size_t budget = 200'000;
    const Film made = film(2, boil, 30, budget);
    CHECK(made.trace.size() <= budget);
    std::vector<bool> stale;
    for (TraceReader reader(made.trace); reader.next();) {
        stale.push_back(reader.stale());
    }
    REQUIRE(stale.size() == 60);
    CHECK_FALSE(stale[1]);
    CHECK(stale.back());
}

TEST_CASE("An empty, old or damaged trace is recognised") {
    const Bytes trace = film(0.1, boil).trace;
    CHECK(isCurrentTrace(trace));
    CHECK_FALSE(isCurrentTrace(traceOf({})));
    Bytes older = trace;
    older[3] = 0;
    CHECK_FALSE(isCurrentTrace(older));
    CHECK_THROWS_AS(play(older), Error);
    CHECK_THROWS_AS(play({trace.begin(), trace.end() - 1}), Error);
    Bytes longer = trace;
    longer.push_back(0);
    CHECK_THROWS_AS(play(longer), Error);

    std::mt19937 random(GENERATE(1U, 2U, 3U));
    for (int round = 0; round < 20; ++round) {
        Bytes damaged = trace;
        damaged[random() % 16] = static_cast<std::uint8_t>(random());
        try {
            const std::size_t frames = play(damaged).size();
            CHECK(frames == 3);
        } catch (const Error& error) {
            CHECK_FALSE(error.problem().remedy.empty());
        }
    }
}

TEST_CASE("Ignored areas are cut out of watched ones") {
    const Area watch{0, 0, 0.5, 1, Area::Kind::Watch};
    const Area ignore{0.3, 0.5, 5, 5, Area::Kind::Ignore};
    CHECK(cellsThatCount({4, 2}, {}) == Bytes(8, 1));
    CHECK(cellsThatCount({4, 2}, std::vector{ignore}) == Bytes{1, 1, 1, 1, 1, 0, 0, 0});
    CHECK(cellsThatCount({4, 2}, std::vector{ignore, watch}) == Bytes{1, 1, 0, 0, 1, 0, 0, 0});
}
