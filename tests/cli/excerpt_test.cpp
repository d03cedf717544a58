#include "framelens/media/picture_codec.h"
#include "framelens/store/bundle.h"
#include "tests/cli/shell.h"

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;

namespace {

using Seconds = std::vector<int>;

/// A session of 20 s with a screenshot at every second one, sent to a library that starts empty.
class Sending : public Shell {
public:
    Sending() {
        folder.write("level/frames.csv", frameTimesCsv({{1000, 20}}));
        for (int second = 0; second < 20; second += 2) {
            const Bytes png = pictureAt(second);
            folder.write("level/screenshots/ms_" + std::to_string(second * 1000) + ".png",
                         std::string(png.begin(), png.end()));
        }
        ask({"import", "level"});
        ask({"export", "1", "-o", "whole.framelens"});
        ask({"export", "1", "-o", "early.framelens", "--from", "2", "--to", "4"});
        ask({"export", "1", "-o", "late.framelens", "--from", "11", "--to", "13"});
        ask({"remove", "1"});
    }

    static Bytes pictureAt(int second) {
        return media::encodePng({{1, 1}, {0xFF000000U + static_cast<std::uint32_t>(second)}});
    }

    Session received() const { return store::Library(folder / "library.framelens").load(id); }

    /// Each is checked to be the picture of its time.
    Seconds screenshots() const {
        const store::Library library(folder / "library.framelens");
        Seconds seconds;
        for (const Nanos time : library.load(id).screenshotTimes) {
            seconds.push_back(static_cast<int>(time / 1s));
            CHECK(library.screenshot(id, seconds.size() - 1) == pictureAt(seconds.back()));
        }
        return seconds;
    }

    bool isExcerpt() const {
        return std::ranges::count(received().origin.facts, store::excerptFact, &Fact::name) > 0;
    }

    static constexpr SessionId id{2};
};

} // namespace

TEST_CASE_METHOD(Sending, "excerpt: it opens at its range, and grows into the whole session") {
    ask({"import", "late.framelens"});
    CHECK(screenshots() == Seconds{10, 12, 14});
    CHECK((received().view.selection == TimeRange{11s, 13s}));
    CHECK(ask({"show", "2"})["metrics"]["frames"] == 1000);
    ask({"import", "early.framelens"});
    CHECK(screenshots() == Seconds{2, 4, 10, 12, 14});
    CHECK(isExcerpt());

    ask({"import", GENERATE("level", "whole.framelens")});
    CHECK(screenshots() == Seconds{0, 2, 4, 6, 8, 10, 12, 14, 16, 18});
    CHECK_FALSE(isExcerpt());
    CHECK(ask({"list"})["sessions"].size() == 1);
}

TEST_CASE_METHOD(Sending, "excerpt: it moves the view of a whole session and takes nothing away") {
    ask({"import", "level"});
    ask({"import", "late.framelens"});
    CHECK(screenshots().size() == 10);
    CHECK_FALSE(isExcerpt());
    CHECK((received().view.selection == TimeRange{11s, 13s}));
    checkRefused({"export", "2", "-o", "x.framelens", "--from", "30", "--to", "40"}, "outside");
}
