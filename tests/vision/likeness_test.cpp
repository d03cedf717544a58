#include "framelens/core/annotations.h"
#include "framelens/vision/scene_search.h"
#include "framelens/vision/trace.h"
#include "tests/support/catch.h"
#include "tests/vision/film.h"

#include <random>

using namespace framelens;
using namespace std::chrono_literals;

namespace {

constexpr Size phone{128, 256};

/// A phone screen in grey.
struct Screen {
    std::vector<std::uint8_t> luma;

    explicit Screen(std::uint8_t level) : luma(phone.width * phone.height, level) {}

    Screen with(int x, int y, int width, int height, std::uint8_t level) const {
        Screen changed = *this;
        for (int row = y; row < y + height; ++row) {
            std::fill_n(changed.luma.begin() + row * phone.width + x, width, level);
        }
        return changed;
    }

    Picture picture() const {
        Picture made{phone, {}};
        for (const std::uint8_t level : luma) {
            made.pixels.push_back(0xFF000000 | level * 0x010101U);
        }
        return made;
    }
};

const Screen home = Screen(60).with(16, 80, 24, 24, 150).with(80, 80, 24, 24, 200);
const Screen splash = Screen(110).with(52, 116, 24, 24, 250);
const Screen skeleton = Screen(245).with(8, 40, 112, 60, 225).with(8, 120, 112, 60, 225);
const Screen content = skeleton.with(8, 40, 112, 60, 90).with(8, 120, 56, 60, 140);
const Screen settings = Screen(20).with(8, 60, 112, 30, 120).with(8, 140, 112, 30, 120);

/// A recording at 50 FPS with a little noise, written screen by screen.
class Film {
public:
    /// Returns the first of the frames.
    FrameNumber show(const Screen& screen, int frames) {
        const FrameNumber first = m_index.frameCount();
        for (int i = 0; i < frames; ++i) {
            const auto noisy = std::make_shared<std::vector<std::uint8_t>>(screen.luma);
            for (int speck = 0; speck < 200; ++speck) {
                (*noisy)[m_random() % noisy->size()] += 2;
            }
            const PlaneView plane{noisy->data(), phone.width, phone.height, phone.width};
            m_recorder.add(vision::ReducedFrame({{plane}, plane, true, noisy}, false));
            m_index.times.emplace_back(m_index.frameCount() * 20ms);
        }
        return first;
    }

    /// Returns the frames of the touch and of the last screen.
    std::pair<int, int> launch(int splashFrames, const Screen& last = content, int touchX = 22) {
        show(home, 60);
        const FrameNumber start = show(home.with(touchX, 86, 8, 8, 255), 5);
        show(splash, splashFrames);
        show(skeleton, 25);
        return {start, show(last, 70)};
    }

    vision::Recording recording(std::span<const Area> areas = {}) {
        if (m_trace.empty()) {
            m_trace = m_recorder.finish(m_index);
        }
        return {m_index, m_trace, areas};
    }

private:
    VideoIndex m_index{.size = phone, .verified = true};
    vision::TraceRecorder m_recorder;
    Bytes m_trace;
    std::mt19937 m_random{3};
};

using Spans = std::vector<std::pair<int, int>>;

Spans spansOf(const vision::Findings& findings) {
    Spans spans;
    for (const vision::Proposal& proposal : findings.proposals) {
        spans.emplace_back(proposal.start, proposal.end);
    }
    return spans;
}

struct WithExample {
    Film example;
    std::pair<int, int> picked = example.launch(30);
    Film other;

    vision::Findings find(std::span<const Area> areas = {}) {
        return findLike(other.recording(areas), example.recording(areas), picked.first,
                        picked.second);
    }
};

} // namespace

TEST_CASE_METHOD(WithExample, "every repeat is found, however slow, wherever the finger lands") {
    Spans expected{other.launch(12), other.launch(200, content, 28)};
    other.show(home, 60);
    other.show(home.with(86, 86, 8, 8, 255), 5);
    other.show(settings, 70);
    expected.push_back(other.launch(45));

    const vision::Findings found = find();
    CHECK(spansOf(found) == expected);
    for (const vision::Proposal& proposal : found.proposals) {
        CHECK(proposal.confidence >= highConfidence);
    }
}

TEST_CASE_METHOD(WithExample, "repeats follow the person's choice of start and end") {
    picked = {picked.first + 5, picked.second - 25}; // From the splash to the skeleton.
    const auto [touch, loaded] = other.launch(50);
    CHECK(spansOf(find()) == Spans{{touch + 5, loaded - 25}});
}

TEST_CASE_METHOD(WithExample, "a run that never loads is proposed with a doubt, not dropped") {
    other.launch(30, skeleton);
    const vision::Findings found = find();
    REQUIRE(found.proposals.size() == 1);
    CHECK(found.proposals[0].confidence < highConfidence);
    CHECK_THAT(found.proposals[0].reason, containsText("never reaches"));
}

TEST_CASE_METHOD(WithExample, "another advert is a doubt until its area is ignored") {
    const Spans expected{other.launch(30, content.with(8, 200, 112, 40, 30))};
    const vision::Findings doubted = find();
    REQUIRE(spansOf(doubted) == expected);
    CHECK_THAT(doubted.proposals[0].reason, containsText("end differs"));

    const std::array advert{Area{0, 0.75, 1, 0.25}};
    const vision::Findings sure = find(advert);
    REQUIRE(spansOf(sure) == expected);
    CHECK(sure.proposals[0].confidence >= highConfidence);
}

TEST_CASE_METHOD(WithExample, "another app gives no repeat, and a reason") {
    other.show(Screen(180), 60);
    other.show(settings, 70);
    const vision::Findings found = find();
    CHECK(found.proposals.empty());
    CHECK_FALSE(found.whyNone.empty());
}

TEST_CASE("a picture finds the scenes that end in it") {
    Film film;
    const Spans expected{film.launch(20), film.launch(150)};
    CHECK(spansOf(findEndingIn(film.recording(), content.picture())) == expected);
    CHECK(findEndingIn(film.recording(), settings.picture()).proposals.empty());
    CHECK_THAT(findEndingIn(film.recording(), {{4, 1}, {0, 0, 0, 0}}).whyNone,
               containsText("shape"));
}

TEST_CASE("a picture settles the doubt whether a pause was the end") {
    Film film;
    film.show(home, 60);
    const FrameNumber touch = film.show(home.with(22, 86, 8, 8, 255), 5);
    const auto linesDownTo = [](int bottom) {
        Screen page(245);
        for (int line = 20; line < bottom; line += 7) {
            page = page.with(10, line, 100, 3, 40);
        }
        return page;
    };
    const Screen page = linesDownTo(230);
    film.show(linesDownTo(130), 55);
    const FrameNumber end = film.show(page, 70);
    REQUIRE_THAT(proposeScenes(film.recording()).proposals.at(0).reason, containsText("real end"));

    const vision::Findings found = findEndingIn(film.recording(), page.picture());
    REQUIRE(spansOf(found) == Spans{{touch, end}});
    CHECK(found.proposals[0].confidence >= highConfidence);
}

TEST_CASE_METHOD(WithExample, "a start without the splash screen is flagged") {
    other.show(home, 60);
    other.show(home.with(22, 86, 8, 8, 255), 5);
    other.show(content, 70);
    const vision::Findings found = find();
    REQUIRE(spansOf(found) == Spans{{60, 65}});
    CHECK_THAT(found.proposals[0].reason, containsText("warm start"));
}

TEST_CASE("a refresh is found again, and a scroll there and back is not") {
    Film film;
    const auto leave = [&](const Screen& between) {
        film.show(content, 70);
        const FrameNumber start = film.show(between, 40);
        return std::pair(start, film.show(content, 1));
    };
    const Spans expected{leave(skeleton), leave(skeleton)};
    leave(content.with(0, 20, 128, 230, 10));
    film.show(content, 70);
    const auto [start, end] = expected.front();
    CHECK(spansOf(findLike(film.recording(), film.recording(), start, end)) == expected);
}

TEST_CASE_METHOD(WithExample, "repeats that a script starts at even times keep their touch") {
    const Spans expected{other.launch(30), other.launch(30), other.launch(30), other.launch(30)};
    CHECK(spansOf(find()) == expected);
}

TEST_CASE_METHOD(WithExample, "an area that hides the example's end is a doubt") {
    other.launch(30);
    const std::array cards{Area{0, 0.14, 1, 0.6}};
    const vision::Findings found = find(cards);
    REQUIRE(found.proposals.size() == 1);
    CHECK(found.proposals[0].confidence < highConfidence);
}

TEST_CASE_METHOD(WithExample, "a recording that begins after the touch is a doubt") {
    other.show(home.with(22, 86, 8, 8, 255), 3);
    other.show(splash, 30);
    other.show(skeleton, 25);
    other.show(content, 70);
    const vision::Findings found = find();
    REQUIRE(found.proposals.size() == 1);
    CHECK(found.proposals[0].confidence < highConfidence);
}

TEST_CASE("a repeat that is reached by way of another screen starts there") {
    // The home screen, a touch, `between` until `until`, then the content.
    const auto filmOf = [](void (test::Canvas::*between)(), double until, bool touchesAgain) {
        return test::film(until + 2, [=](test::Canvas& screen, double seconds) {
            (screen.*(seconds < 1.19    ? &test::Canvas::home
                      : seconds < until ? between
                                        : &test::Canvas::content))();
            if ((seconds > 0.99 && seconds < 1.19) ||
                (touchesAgain && seconds > until - 0.2 && seconds < until)) {
                screen.dot();
            }
        });
    };
    const test::Film example = filmOf(&test::Canvas::splash, 1.99, false);
    const test::Film other = filmOf(&test::Canvas::advert, 3.99, true);
    const vision::Findings found =
        vision::findLike({other.index, other.trace}, {example.index, example.trace}, 30, 60);
    REQUIRE(spansOf(found) == Spans{{114, 120}});
    CHECK(found.proposals[0].confidence < highConfidence);
}
