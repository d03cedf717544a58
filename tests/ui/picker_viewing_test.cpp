#include "tests/support/catch.h"
#include "ui/picker/viewing/difference.h"
#include "ui/picker/viewing/fetch_plan.h"
#include "ui/state/picture_budget.h"

#include <random>

using namespace framelens;
using namespace framelens::ui;

namespace {

/// A decoder and a store that follow the plan, for a video with a keyframe every 600 frames.
struct Model {
    FrameDemand demand;
    std::set<FrameNumber> held;
    FrameNumber position = 0;
    int decoded = 0;
    std::size_t kept = 0;
    int keepingCost = 1; ///< Of a frame that is kept, in frames that are only decoded.

    /// Decodes one frame; false if there is nothing to do.
    bool work() {
        const auto wayInto = [this](FrameNumber frame) {
            const FrameNumber keyframe = frame - frame % 600;
            return position <= frame ? std::max(position, keyframe) : keyframe;
        };
        const std::optional<FrameNumber> next = nextToFetch(demand, held, wayInto);
        if (!next) {
            return false;
        }
        ++decoded;
        position = wayInto(*next) + 1;
        if (position > *next) {
            held.insert(*next);
            ++kept;
            for (const FrameNumber frame : surplus(demand, held)) {
                held.erase(frame);
            }
        }
        return true;
    }

    bool workFor(int frames) {
        while (frames > 0) {
            const std::size_t before = kept;
            if (!work()) {
                return true;
            }
            frames -= kept > before ? keepingCost : 1;
        }
        return false;
    }
};

Model modelAt(FrameNumber frame, int capacity) {
    Model model;
    model.demand = {frame, Travel::Jump, {}, 1200, capacity};
    return model;
}

} // namespace

TEST_CASE("stepping through long GOPs never finds a frame missing") {
    const int step = GENERATE(1, -1);
    Model model = modelAt(step > 0 ? 0 : 1199, 200);
    REQUIRE(model.workFor(2000));
    model.decoded = 0;
    model.demand.travel = step > 0 ? Travel::Forwards : Travel::Backwards;
    int missed = 0;
    for (int count = 1; count < 1200; ++count) {
        model.demand.current += step;
        missed += model.held.contains(model.demand.current) ? 0 : 1;
        model.workFor(8); // 240 frames a second, under a key that repeats 30 times.
    }
    CHECK(missed == 0);
    CHECK(model.decoded <= (step > 0 ? 1200 : 5 * 1200));
}

TEST_CASE("a Left key held from the moment of a jump does not overtake the decoder") {
    Model model = modelAt(599, 450);
    model.keepingCost = 3;
    while (!model.held.contains(599)) {
        model.work();
    }
    model.demand.travel = Travel::Backwards;
    int missed = 0;
    while (--model.demand.current >= 0) {
        missed += model.held.contains(model.demand.current) ? 0 : 1;
        model.workFor(20);
    }
    CHECK(missed == 0);
}

TEST_CASE("wherever the user goes, fetching ends, with what is on show held within the capacity") {
    std::mt19937 random(7);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (const int capacity : {0, 4, 9, 100}) {
        Model model = modelAt(0, capacity);
        for (int round = 0; round < 30; ++round) {
            model.demand.current = below(1200);
            model.demand.travel = static_cast<Travel>(below(4));
            model.demand.pinned = {below(1200), below(1200)};
            REQUIRE(model.workFor(4000));
            CHECK(model.held.contains(model.demand.current));
            CHECK(model.held.contains(model.demand.pinned[0]));
            CHECK(model.held.contains(model.demand.pinned[1]));
            CHECK(std::ssize(model.held) <= std::max(capacity, 3));
        }
    }
}

TEST_CASE("a faint change is lit in full, and noise is not") {
    const Picture before{{3, 1}, {0xFF808080, 0xFF808080, 0xFF808080}};
    const Picture now{{3, 1}, {0xFF808080, 0xFF838383, 0xFF8C8C8C}};
    const Difference difference = highlightChanges(before, now, 0xFF0000C8);
    CHECK(difference.picture.pixels ==
          std::vector<std::uint32_t>{0xFF202020, 0xFF202020, 0xFF2323B9});
    CHECK_FALSE(difference.isEmpty);
    CHECK(highlightChanges(before, before, 0xFF0000C8).isEmpty);
}

TEST_CASE("larger frames get fewer decoder threads and less room for pictures") {
    const PictureBudget phone = pictureBudget({1080, 2400});
    const PictureBudget huge = pictureBudget({7680, 4320});
    CHECK(huge.decoderThreads == 1);
    CHECK(huge.large < phone.large);
    CHECK(huge.large > 0);
}
