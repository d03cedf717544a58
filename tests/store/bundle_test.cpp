#include "framelens/core/error.h"
#include "framelens/store/bundle.h"
#include "tests/store/fixtures.h"
#include "tests/support/catch.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sys/resource.h>

#include <csignal>
#include <map>
#include <random>
#include <set>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using store::Bundle;
using store::Library;
namespace fs = std::filesystem;

namespace {

using Rows = std::multiset<std::string>;

/// Every value of a session in every table, but for its id.
std::map<std::string, Rows> dump(const Library& library, SessionId id) {
    const SQLite::Database db(library.file().string());
    SQLite::Statement tables(db, "SELECT name FROM sqlite_master WHERE type = 'table' "
                                 "AND name NOT IN ('library', 'settings', 'sqlite_sequence')");
    std::map<std::string, Rows> all;
    while (tables.executeStep()) {
        const std::string table = tables.getColumn(0).getString();
        const std::string key = table == "sessions" ? "id" : "session_id";
        std::string select = "SELECT * FROM " + table;
        SQLite::Statement rows(db, select.append(" WHERE ").append(key).append(" = ?"));
        rows.bind(1, static_cast<std::int64_t>(id));
        Rows& found = all[table];
        while (rows.executeStep()) {
            std::string row;
            for (int i = 0; i < rows.getColumnCount(); ++i) {
                if (rows.getColumnName(i) != key) {
                    row += std::to_string(rows.getColumn(i).getType());
                    row += rows.getColumn(i).getString() + "|";
                }
            }
            found.insert(row);
        }
    }
    return all;
}

struct Sending {
    TempFolder folder;
    Library here{folder / "here.framelens"};
    Library there{folder / "there.framelens"};
    fs::path file = folder / "bundle.framelens";

    /// With a row in every table.
    store::NewSession fullSession(unsigned seed) const {
        store::NewSession session = randomSession(2 * seed);
        addScreenshots(session, folder, 2);
        session.content.session.activity =
            std::make_shared<const Activity>(Activity{.layoutNodes = {{Nanos{seed}}, {12}}});
        Annotations& annotations = session.content.session.annotations;
        annotations.note = "Robert'); DROP TABLE sessions;\n\xFF";
        session.figures.conditions = {"overlay", Profile::App, 59.94, "user", 0.75};
        for (const Marker& marker : annotations.markers) {
            session.figures.markers.push_back({marker, {{"frames", seed + 0.1}}});
        }
        session.analysis = {.index = session.content.session.video->index,
                            .folding = {{}, 5, {0, 3}},
                            .thumbnails = {{1, {1, 2}}, {3, {}}},
                            .trace = {7, 8, 9}};
        session.analysis->index.verified = true;
        return session;
    }

    SessionId send(const store::NewSession& session) {
        const SessionId id = here.add(session).id;
        Bundle::write(here, {&id, 1}, {}, file);
        return id;
    }

    std::set<fs::path> files() const {
        return {fs::directory_iterator(folder.path()), fs::directory_iterator()};
    }
};

} // namespace

TEST_CASE_METHOD(Sending, "every row of every table travels in a bundle") {
    here.add(fullSession(1));
    for (const unsigned seed : {3, 4, 5}) { // So that no number is the same on both sides.
        there.add(fullSession(seed));
    }
    const SessionId sent = here.add(fullSession(2)).id;
    const SceneLoad load{.startFrame = 1,
                         .endFrame = 3,
                         .basis = "areas",
                         .metrics = {{"speed_index_ms", 12.5}},
                         .resolutions = {{"speed_index_ms", 4.0}},
                         .progress = {{0ms, 0, 1}, {20ms, 100, 3}}};
    here.saveLoads(sent, {&load, 1});
    Bundle::write(here, {&sent, 1}, {}, file);
    const std::int64_t revision = there.revision();

    Bundle bundle(file);
    REQUIRE(bundle.sessions().list().size() == 1);
    const store::Added added = bundle.addTo(there, bundle.sessions().list()[0].id);
    CHECK(added.isNew);
    CHECK(there.revision() > revision);
    const std::map<std::string, Rows> received = dump(there, added.id);
    for (const auto& table : dump(here, sent)) {
        INFO(table.first << ": a new table needs a row in fullSession()");
        CHECK_FALSE(table.second.empty());
        CHECK((received.at(table.first) == table.second));
    }
    CHECK(there.records({&added.id, 1})[0].figures == fullSession(2).figures);
    CHECK(there.folding(added.id, {}) == Folding{{}, 5, {0, 3}});
}

TEST_CASE_METHOD(Sending, "a known session gains the analysis and the verified index") {
    store::NewSession rough = fullSession(1);
    rough.analysis.reset();
    const SessionId known = there.add(rough).id;
    store::NewSession verified = fullSession(1);
    verified.analysis->index = indexOf({90, 100, 110, 130, 160, 200});
    verified.analysis->index.verified = true;
    send(verified);

    const store::Added added = Bundle(file).addTo(there, SessionId{1});
    CHECK((added.id == known && !added.isNew));
    const Session session = there.load(known);
    CHECK(session.video->index == verified.analysis->index);
    CHECK(session.annotations.scenes.at(0).startFrame == 2); // The picture stamped 110.
    CHECK(there.trace(known) == Bytes{7, 8, 9});
    CHECK(there.folding(known, {}).has_value());
    CHECK(there.thumbnail(known, 1) == Bytes{1, 2});
}

TEST_CASE_METHOD(Sending, "a video comes out of a bundle byte for byte") {
    std::string content(9'000'001, '\0');
    std::ranges::generate(
        content, [random = std::minstd_rand(1)]() mutable { return static_cast<char>(random()); });
    const Video video{folder.write("clip.mp4", content), "print"};
    const SessionId id = here.add(fullSession(1)).id;
    Bundle::write(here, {&id, 1}, {&video, 1}, file);

    const Bundle bundle(file);
    CHECK(bundle.holds(video));
    CHECK_FALSE(bundle.holds({video.path, "another"}));
    bundle.extract(video, folder / "copy.mp4");
    CHECK((readFile(folder / "copy.mp4") == content));
}

TEST_CASE_METHOD(Sending, "a bundle with any byte changed, or cut anywhere, is refused") {
    send(fullSession(1));
    const std::string whole = readFile(file);
    std::mt19937 random(4);
    for (int round = 0; round < 40; ++round) {
        const std::size_t at = round < 2 ? 68 + round : 100 + random() % (whole.size() - 100);
        CAPTURE(at);
        std::string changed = whole;
        changed[at] ^= 1;
        for (const std::string& content : {changed, whole.substr(0, at + 4)}) {
            const fs::path broken = folder.write("broken", content);
            CHECK(Bundle::recognises(broken));
            CHECK_THROWS_WITH(Bundle(broken), containsText("The bundle is damaged"));
        }
    }
}

TEST_CASE_METHOD(Sending, "a newer bundle is refused, and a bundle is no library") {
    send(fullSession(1));
    const std::string whole = readFile(file);
    CHECK_THROWS_WITH(Library(file), containsText("a bundle, not a library"));
    CHECK((readFile(file) == whole));

    std::string newer = whole.substr(0, whole.size() / 4096 * 4096);
    newer[63] = 99; // The low byte of SQLite's user_version.
    CHECK_THROWS_WITH(Bundle(folder.write("newer", newer)), containsText("newer FrameLens"));
}

TEST_CASE_METHOD(Sending, "a failed or cancelled write leaves the old file, and nothing else") {
    const SessionId id = here.add(fullSession(1)).id;
    const auto write = [&](const fs::path& to, const Task& task = {}) {
        Bundle::write(here, {&id, 1}, {}, to, task);
    };
    folder.write("bundle.framelens", "old");
    const std::set<fs::path> before = files();

    SECTION("a full disk") {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{20'000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        std::string message;
        try {
            write(file);
        } catch (const Error& failure) {
            message = failure.what();
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        CHECK_THAT(message, containsText(file.string() + ": The file cannot be written"));
    }
    SECTION("a stop at the last moment") {
        const std::stop_source stop;
        const Task task(stop.get_token(), [&](double done) {
            if (done >= 0.8) {
                stop.request_stop();
            }
        });
        CHECK_THROWS_AS(write(file, task), Cancelled);
    }
    SECTION("a library or a folder in the way") {
        fs::create_symlink(here.file(), folder / "link");
        for (const fs::path& to : {here.file(), there.file(), folder / "link"}) {
            CHECK_THROWS_WITH(write(to), containsText("no bundle may replace it"));
        }
        fs::remove(folder / "link");
        CHECK_THROWS_WITH(write(folder.path()), containsText("not an ordinary file"));
        CHECK_THROWS_WITH(write(folder / "absent/b"), containsText("cannot be written"));
    }
    CHECK(readFile(file) == "old");
    CHECK(files() == before);
}
