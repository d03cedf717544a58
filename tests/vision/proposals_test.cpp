#include "framelens/core/annotations.h"
#include "framelens/core/error.h"
#include "src/vision/trace/layout.h"
#include "tests/support/catch.h"
#include "tests/vision/film.h"

#include <random>

using namespace framelens;
using namespace framelens::test;
using namespace framelens::vision;

namespace {

/// The start and the end of each proposal in turn.
using Edges = std::vector<FrameNumber>;

Edges edgesOf(const Findings& findings) {
    Edges edges;
    for (const Proposal& proposal : findings.proposals) {
        edges.insert(edges.end(), {proposal.start, proposal.end});
    }
    return edges;
}

bool within(double at, double from, double to) {
    return from <= at && at < to;
}

bool blinks(double at, double period) {
    return static_cast<int>(at / period) % 2 == 1;
}

/// Touched at 1 s, with `waiting` on screen from 1.2 s and the content from `done`.
Script launch(double done, const Script& waiting) {
    return [=](Canvas& canvas, double at) {
        if (at >= done) {
            canvas.content();
        } else if (at >= 1.2) {
            waiting(canvas, at);
        } else {
            canvas.home();
            if (at >= 1) {
                canvas.dot();
            }
        }
    };
}

Script launch(double done = 2.2) {
    return launch(done, [](Canvas& canvas, double) { canvas.splash(); });
}

Script plus(const Script& below, const Script& above) {
    return [=](Canvas& canvas, double at) {
        below(canvas, at);
        above(canvas, at);
    };
}

void page(Canvas& canvas, double /*at*/) {
    canvas.content();
}

void banner(Canvas& canvas, double at) {
    if (at >= 1.5) {
        canvas.box(12, 210, 168, 90, 40 + static_cast<int>(at / 2) % 3 * 70);
    }
}

bool covers(const Area& area, double x, double y) {
    return within(x / 192, area.x, area.x + area.width) &&
           within(y / 384, area.y, area.y + area.height);
}

void checkDoubt(const Findings& findings, const std::string& words) {
    REQUIRE_FALSE(findings.proposals.empty());
    CHECK(findings.proposals[0].confidence < highConfidence);
    CHECK_THAT(findings.proposals[0].reason, containsText(words));
}

} // namespace

TEST_CASE("A launch runs from the touch, through splash, spinner and skeleton, to the content") {
    const auto waiting = [](Canvas& canvas, double at) {
        if (at < 4.2) {
            canvas.splash();
        } else if (at < 6.2) {
            canvas.emptyPage();
            canvas.spinner(at);
        } else {
            canvas.skeleton();
        }
    };
    const Findings findings = film(10, launch(8, waiting)).propose();
    REQUIRE(edgesOf(findings) == Edges{30, 240});
    CHECK(findings.proposals[0].firstChange == 36);
    CHECK(findings.proposals[0].confidence >= highConfidence);
    CHECK(findings.restless.empty());
    CHECK(findings.whyNone.empty());
}

TEST_CASE("A spinner holds a scene open for as long as it turns") {
    const auto waiting = [](Canvas& canvas, double at) {
        canvas.emptyPage();
        canvas.spinner(at);
    };
    CHECK(edgesOf(film(21, launch(20, waiting), 10).propose()) == Edges{10, 200});
}

TEST_CASE("A shimmering skeleton is no end") {
    const auto waiting = [](Canvas& canvas, double at) {
        canvas.skeleton();
        for (int y = 70; y < 340; y += 45) {
            canvas.box(12 + static_cast<int>(at * 140) % 140, y, 28, 30, 243);
        }
    };
    CHECK(edgesOf(film(6, launch(5, waiting)).propose()) == Edges{30, 150});
}

TEST_CASE("A logo that comes late on a splash screen is no touch") {
    const auto waiting = [](Canvas& canvas, double at) {
        canvas.fill(200);
        if (at >= 2) {
            canvas.box(80, 176, 32, 32, 40);
        }
    };
    CHECK(edgesOf(film(4, launch(3, waiting)).propose()) == Edges{30, 90});
}

TEST_CASE("The drawn device round a screen does not make its splash look like a page") {
    const auto bezel = [](Canvas& canvas, double) {
        canvas.box(0, 0, 21, 384, 0);
        canvas.box(171, 0, 21, 384, 0);
        canvas.box(0, 0, 192, 27, 0);
    };
    const Findings findings = film(6, plus(launch(4.2), bezel)).propose();
    REQUIRE(edgesOf(findings) == Edges{30, 126});
    CHECK(findings.proposals[0].confidence >= highConfidence);
}

TEST_CASE("An advert that gives way by itself is passed over, with a doubt") {
    const auto waiting = [](Canvas& canvas, double) { canvas.advert(); };
    const Findings findings = film(6, launch(4.2, waiting)).propose();
    CHECK(edgesOf(findings) == Edges{30, 126});
    checkDoubt(findings, "may be the real end");
}

TEST_CASE("Nothing that idles on a screen moves the end, however long the tail") {
    const std::vector<Script> idlers{
        [](Canvas&, double) {},
        [](Canvas& canvas, double at) { canvas.box(120, 28, 1, 16, blinks(at, 0.5) ? 0 : 150); },
        [](Canvas& canvas, double at) { canvas.text(10, 4, at < 2.5 ? 10 : 40); },
        [](Canvas& canvas, double at) {
            canvas.box(0, 0, 192, 12, static_cast<int>(at * 200) % 200);
        },
        [](Canvas& canvas, double at) { canvas.spinner(at, 170, 360); },
        [](Canvas& canvas, double at) { canvas.box(160, 350, 18, 18, blinks(at, 0.5) ? 0 : 245); },
        [](Canvas& canvas, double at) {
            canvas.box(12, 200, 168, 90, static_cast<int>(at * 500) % 200);
        },
    };
    const int idler = GENERATE(range(0, 7));
    const double tail = GENERATE(2, 20);
    const Script afterwards = [&](Canvas& canvas, double at) {
        if (at >= 2.2) {
            idlers[idler](canvas, at);
        }
    };
    CAPTURE(idler, tail);
    CHECK(edgesOf(film(2.2 + tail, plus(launch(), afterwards), 20).propose()) == Edges{20, 44});

    const Findings idle = film(5, plus(page, idlers[idler]), 20).propose();
    CHECK(idle.proposals.empty());
    CHECK_FALSE(idle.whyNone.empty());
}

TEST_CASE("A badge that never stops is shown, and hides no touch") {
    const auto badge = [](Canvas& canvas, double at) { canvas.spinner(at, 170, 360); };
    const Findings findings = film(5, plus(launch(), badge)).propose();
    CHECK(edgesOf(findings) == Edges{30, 66});
    REQUIRE(findings.restless.size() == 1);
    CHECK(covers(findings.restless[0], 170, 360));
    CHECK(findings.restless[0].width < 0.2);
}

TEST_CASE("A carousel is shown as restless, and ignoring it removes the doubt") {
    const Film made = film(9, plus(launch(1.5), banner));
    const Findings findings = made.propose();
    CHECK(edgesOf(findings) == Edges{30, 45});
    checkDoubt(findings, "never settles");
    REQUIRE(findings.restless.size() == 1);
    CHECK(covers(findings.restless[0], 96, 250));

    const Findings masked = made.propose(findings.restless);
    REQUIRE(edgesOf(masked) == Edges{30, 45});
    CHECK(masked.proposals[0].confidence >= highConfidence);
    CHECK(masked.restless.empty());
}

TEST_CASE("A watched area alone decides") {
    const auto lateFooter = [](Canvas& canvas, double at) {
        if (at >= 2.6) {
            canvas.box(0, 300, 192, 84, 60);
        }
    };
    const Film made = film(4, plus(launch(), lateFooter));
    CHECK(edgesOf(made.propose()) == Edges{30, 78});
    CHECK(edgesOf(made.propose({{0, 0, 1, 0.7, Area::Kind::Watch}})) == Edges{30, 66});
    CHECK(made.propose({{0, 0, 1, 1}}).proposals.empty());
}

TEST_CASE("Without a touch a scene starts at the first change, and says so") {
    const auto untouched = [](Canvas& canvas, double at) { launch()(canvas, at < 1.2 ? 0 : at); };
    const Findings findings = film(4, untouched).propose();
    CHECK(edgesOf(findings) == Edges{36, 66});
    checkDoubt(findings, "No touch");
}

TEST_CASE("A lone cut and a picture that never settles give reasons, not guesses") {
    const auto cut = [](Canvas& canvas, double at) { launch()(canvas, at < 1 ? 0 : 9); };
    CHECK_THAT(film(2, cut).propose().whyNone, containsText("single frame"));

    const auto game = [](Canvas& canvas, double at) {
        canvas.fill(static_cast<int>(at * 900) % 250);
    };
    const Findings findings = film(6, launch(99, game)).propose();
    CHECK(findings.proposals.empty());
    CHECK_THAT(findings.whyNone, containsText("never settles"));
}

TEST_CASE("A change with its own touch is a new scene, and a lifted finger is not") {
    const auto next = [](Canvas& canvas, double at) {
        if (at >= 2.9) {
            canvas.advert();
        }
        if (within(at, 2.7, 3.3)) {
            canvas.dot(150, 30);
        }
    };
    CHECK(edgesOf(film(5, plus(launch(), next)).propose()) == Edges{30, 66, 81, 87});
}

TEST_CASE("A touch that nothing answers is no start") {
    const auto stray = [](Canvas& canvas, double at) {
        if (within(at, 0.2, 0.3)) {
            canvas.dot(140, 300);
        }
    };
    CHECK(edgesOf(film(4, plus(launch(), stray)).propose()) == Edges{30, 66});
}

TEST_CASE("Going back to the home screen is not part of a launch that ends on a logo") {
    const auto closed = [](Canvas& canvas, double at) { launch(99)(canvas, at < 4 ? at : 0); };
    const Findings findings = film(5, closed).propose();
    CHECK(edgesOf(findings) == Edges{30, 36});
    CHECK(findings.proposals.at(0).confidence < highConfidence);
}

TEST_CASE("A slow fade ends when it is nearly over") {
    const auto fade = [](Canvas& canvas, double at) {
        canvas.fill(200 - static_cast<int>(std::min(at - 1.2, 1.0) * 120));
    };
    const Edges edges = edgesOf(film(4, launch(99, fade), 60).propose());
    REQUIRE(edges.size() == 2);
    CHECK(within(edges[1], 126, 133)); // The last step is at 132.
}

TEST_CASE("Stillness is judged in time where seconds pass without a frame") {
    const Film made = filmAt({0, 1, 1.2, 4.2, 4.21, 9}, launch(4.2));
    CHECK(edgesOf(made.propose()) == Edges{1, 3});
}

TEST_CASE("Slow motion is judged in real time") {
    const auto slowed = [](Canvas& canvas, double at) { launch(3.2)(canvas, at / 8); };
    const Film made = film(32, slowed, 5);
    CHECK(edgesOf(made.propose({}, 1.0 / 8)) == Edges{40, 128});
    CHECK(edgesOf(made.propose()) != Edges{40, 128});
}

TEST_CASE("Dither and sharpening are no change") {
    const auto dither = [](Canvas& canvas, double at) {
        canvas.addNoise(12, 1, static_cast<unsigned>(at * 4));
    };
    const auto keyframes = [](Canvas& canvas, double at) {
        if (within(at, 0.5, 0.6) || within(at, 2.6, 2.7)) {
            canvas.addNoise(15, 3, static_cast<unsigned>(at * 100));
        }
    };
    const Script noise = GENERATE_COPY(Script(dither), Script(keyframes));
    CHECK(edgesOf(film(3.2, plus(launch(), noise), 20).propose()) == Edges{20, 44});
    CHECK(film(3.2, plus(page, noise), 20).propose().proposals.empty());
}

TEST_CASE("A shaking camera is seen through, with a doubt") {
    const auto shake = [](Canvas& canvas, double at) {
        const auto wave = [&](double size, double pace) {
            return static_cast<int>(std::lround(size * std::sin(at * pace)));
        };
        canvas.shake(wave(3, 13), wave(2, 17), wave(5, 7));
    };
    const Findings findings = film(3.2, plus(launch(), shake), 20).propose();
    CHECK(edgesOf(findings) == Edges{20, 44});
    checkDoubt(findings, "shakes");
    CHECK_THAT(film(2, plus(page, shake), 20).propose().whyNone, containsText("shakes"));
}

TEST_CASE("A small change is found to the frame under shake and flicker") {
    const auto filmed = [](Canvas& canvas, double at) {
        canvas.home();
        if (within(at, 1, 1.2)) {
            canvas.dot(58, 135);
        }
        if (at >= 1.5) {
            canvas.text(24, 180, 140);
        }
        const auto wave = [&](double size, double pace) {
            return static_cast<int>(std::lround(size * std::sin(at * pace)));
        };
        canvas.shake(wave(5, 11), wave(4, 7), wave(6, 9));
    };
    const Findings findings = film(2.5, filmed).propose();
    CHECK(edgesOf(findings) == Edges{30, 45});
    checkDoubt(findings, "shakes");
}

TEST_CASE("A screen that scrolls from the first frame is not steadied") {
    const int slant = GENERATE(0, 1);
    const auto scroll = [&](Canvas& canvas, double at) {
        const int pixels = static_cast<int>(at * 30);
        canvas.home();
        canvas.shake(slant * pixels, pixels, 0);
    };
    CHECK_FALSE(layout::isSteadied(film(1, scroll).trace));
}

TEST_CASE("Faults of the recording lower the confidence") {
    constexpr std::size_t budgetForTwoScreens = 70'000;
    checkDoubt(film(2.3, launch()).propose(), "ends before");
    checkDoubt(film(4, launch(), 5).propose(), "coarse");
    checkDoubt(film(4, launch(3), 30, budgetForTwoScreens).propose(), "only some");
    Film damaged = film(4, launch());
    damaged.index.warnings = {"The timestamps repeat."};
    checkDoubt(damaged.propose(), "damaged");
}

TEST_CASE("The search can be stopped, and refuses the trace of another video") {
    Film made = film(1, page);
    std::stop_source stop;
    stop.request_stop();
    CHECK_THROWS_AS(proposeScenes({made.index, made.trace}, Task(stop.get_token(), {})), Cancelled);
    made.index.times.pop_back();
    CHECK_THROWS_AS(made.propose(), Error);
    CHECK(filmAt({0}, page).propose().proposals.empty());
}

TEST_CASE("Whatever is on screen, proposals are in order, apart and explained") {
    const unsigned seed = GENERATE(range(0U, 40U));
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    std::vector<double> times{0};
    while (times.size() < 60) {
        times.push_back(times.back() + (below(4) == 0 ? below(1500) : below(40)) / 1000.0);
    }
    Canvas screen;
    const auto scribble = [&](Canvas& canvas, double) {
        const int size = below(3) == 0 ? 300 : 30;
        if (below(2) == 0) {
            screen.box(below(150), below(300), 1 + below(size), 1 + below(size), below(256));
        }
        canvas = screen;
    };
    const Findings findings = filmAt(times, scribble).propose();

    CAPTURE(seed);
    CHECK(findings.proposals.empty() != findings.whyNone.empty());
    FrameNumber earliest = 0;
    for (const Proposal& proposal : findings.proposals) {
        CHECK(within(proposal.start, earliest, proposal.end));
        CHECK(within(proposal.firstChange, proposal.start, proposal.end + 1));
        CHECK(within(proposal.confidence, 0, 1));
        CHECK((proposal.confidence >= highConfidence) == proposal.reason.empty());
        earliest = proposal.end;
    }
    CHECK(earliest < 60);
}
