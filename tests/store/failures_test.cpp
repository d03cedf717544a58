#include "framelens/core/error.h"
#include "tests/store/fixtures.h"
#include "tests/store/processes.h"
#include "tests/support/catch.h"

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using store::Library;

namespace {

struct Fixture {
    TempFolder folder;
    std::filesystem::path file = folder / "library.framelens";

    void checkRefusedUntouched(const std::string& cause) const {
        const std::string before = readFile(file);
        CHECK_THROWS_WITH(Library(file), containsText(cause) && containsText(file.string()));
        CHECK((readFile(file) == before));
    }
};

/// Calls `action` at a task's report number `fatal`, from 0.
Task::ProgressCallback atReport(int fatal, const std::function<void()>& action) {
    return [count = std::make_shared<int>(0), fatal, action](double) {
        if ((*count)++ == fatal) {
            action();
        }
    };
}

/// While it lives, every new connection runs a statement first.
class ConnectionSetup {
public:
    explicit ConnectionSetup(const char* sql) {
        statement = sql;
        sqlite3_auto_extension(reinterpret_cast<void (*)()>(apply));
    }
    ~ConnectionSetup() { sqlite3_reset_auto_extension(); }

private:
    static int apply(sqlite3* db, char**, const void*) {
        return sqlite3_exec(db, statement, nullptr, nullptr, nullptr);
    }
    static inline const char* statement = nullptr;
};

} // namespace

TEST_CASE_METHOD(Fixture, "a file that is no database is refused untouched") {
    folder.write("library.framelens", std::string(GENERATE(1, 2, 50, 5000), 'x'));
    checkRefusedUntouched("nor any SQLite database");
}

TEST_CASE_METHOD(Fixture, "another program's database is refused untouched") {
    runSql(file, GENERATE("CREATE TABLE notes (text)", "PRAGMA application_id = 7",
                          "PRAGMA user_version = 1",
                          "PRAGMA journal_mode = WAL; CREATE TABLE sessions (id)"));
    checkRefusedUntouched("another program's database");
    CHECK_FALSE(std::filesystem::exists(file.string() + "-wal"));
}

TEST_CASE_METHOD(Fixture, "a newer library is refused untouched, even with a pending log") {
    Library(file).add(randomSession(1));
    REQUIRE(statusOf(forked([&] {
                SQLite::Database db(file.string(), SQLITE_OPEN_READWRITE);
                db.exec("PRAGMA user_version = 9999");
                _exit(0);
            })) == 0);
    checkRefusedUntouched("newer FrameLens");
}

TEST_CASE_METHOD(Fixture, "a library that a newer FrameLens migrates while open is left alone") {
    Library library(file);
    runSql(file, "PRAGMA user_version = 9999");
    CHECK_THROWS_WITH(library.add(randomSession(1)), containsText("newer FrameLens"));
}

TEST_CASE_METHOD(Fixture, "a path that cannot be a library says so") {
    CHECK_THROWS_WITH(Library(folder.path()), containsText("one ordinary file"));
    CHECK_THROWS_WITH(Library(folder.write("file", "text") / "below"), containsText("folder"));
}

TEST_CASE_METHOD(Fixture, "a library's own name need not be UTF-8") {
    Library(folder / "caf\xE9?mode=ro").add(randomSession(1));
    CHECK(Library(folder / "caf\xE9?mode=ro").list().size() == 1);
}

TEST_CASE_METHOD(Fixture, "a full disk and a read-only library are named, and nothing is lost") {
    const auto [setup, cause] = GENERATE(table<const char*, const char*>(
        {{"PRAGMA max_page_count = 1", "disk is full"}, {"PRAGMA query_only = 1", "read-only"}}));
    const SessionId id = Library(file).add(randomSession(1)).id;
    const ConnectionSetup limit(setup);
    Library library(file);
    CHECK_THROWS_WITH(library.add(randomSession(2, 20'000)), containsText(cause));
    CHECK(library.list().size() == 1);
    CHECK(*library.load(id).capture == *randomSession(1).content.session.capture);
}

TEST_CASE_METHOD(Fixture, "damage is reported, and the damaged session can be removed") {
    const SessionId id = Library(file).add(randomSession(1)).id;
    runSql(file, GENERATE("UPDATE chunks SET data = substr(data, 1, length(data) - 1)",
                          "DELETE FROM chunks WHERE column_name GLOB '*0/gaps'",
                          "DELETE FROM streams WHERE position = 0", "DELETE FROM streams",
                          "UPDATE streams SET frames = 7", "UPDATE videos SET frames = 9",
                          "UPDATE markers SET start_ns = 'soon'",
                          "UPDATE sessions SET profile = 'film'", "DROP TABLE facts"));
    Library library(file);
    CHECK_THROWS_WITH(library.load(id), containsText("is damaged"));
    library.remove(id);
    CHECK(library.list().empty());
}

TEST_CASE_METHOD(Fixture, "a library that was cut short is reported as damaged") {
    Library(file).add(randomSession(1));
    std::filesystem::resize_file(file, std::filesystem::file_size(file) / 2);
    checkRefusedUntouched("is damaged");
}

TEST_CASE_METHOD(Fixture, "a missing screenshot leaves nothing of the import") {
    Library library(file);
    store::NewSession session = randomSession(1);
    addScreenshots(session, folder, 3);
    std::filesystem::remove(folder / "2.png");
    CHECK_THROWS_WITH(library.add(session), containsText("2.png"));
    CHECK(countRows(file) == 0);
    CHECK(library.revision() == 0);
}

TEST_CASE_METHOD(Fixture, "cancelling at each step in turn leaves nothing") {
    Library library(file);
    store::NewSession session = randomSession(1);
    addScreenshots(session, folder, 3);
    int step = 0;
    for (;; ++step) {
        std::stop_source stop;
        try {
            library.add(session, {stop.get_token(), atReport(step, [&] { stop.request_stop(); })});
            break;
        } catch (const Cancelled&) {
            REQUIRE(countRows(file) == 0);
        }
    }
    CHECK(step >= 8);
    CHECK(library.list().size() == 1);
}

TEST_CASE_METHOD(Fixture, "kill -9 at each step in turn leaves the library as it was") {
    Library(file).add(randomSession(1));
    const int rows = countRows(file);
    store::NewSession session = randomSession(2);
    addScreenshots(session, folder, 3, std::string(1'500'000, 'x')); // More than SQLite caches.
    int step = 0;
    const auto addAndDie = [&] {
        Library(file).add(session, {{}, atReport(step, [] { raise(SIGKILL); })});
    };
    for (; WIFSIGNALED(statusOf(forked(addAndDie))); ++step) {
        REQUIRE(Library(file).list().size() == 1);
        REQUIRE(countRows(file) == rows);
    }
    CHECK(step >= 8);
    CHECK(Library(file).list().size() == 2);
    CHECK(askSql(file, "PRAGMA integrity_check") == "ok");
}

TEST_CASE_METHOD(Fixture, "eight processes create one library and write to it at once") {
    GENERATE(range(0, 5));
    std::vector<pid_t> children;
    children.reserve(8);
    for (unsigned seed = 1; seed <= 8; ++seed) {
        children.push_back(forked([&] {
            Library library(file);
            library.add(randomSession(0));
            library.add(randomSession(seed));
        }));
    }
    for (const pid_t child : children) {
        CHECK(statusOf(child) == 0);
    }
    CHECK(Library(file).list().size() == 9);
    CHECK(askSql(file, "PRAGMA journal_mode") == "wal");
    CHECK(askSql(file, "PRAGMA auto_vacuum") == "1");
}

TEST_CASE_METHOD(Fixture, "readers pass a writer, and other writers wait until cancelled") {
    Library library(file);
    const SessionId id = library.add(randomSession(1)).id;
    SQLite::Database other(file.string(), SQLITE_OPEN_READWRITE);
    other.exec("BEGIN IMMEDIATE");

    std::stop_source stop;
    auto patient = std::async(std::launch::async, [&] { library.add(randomSession(2)); });
    auto impatient = std::async(std::launch::async,
                                [&] { library.add(randomSession(3), {stop.get_token(), {}}); });
    CHECK(patient.wait_for(300ms) == std::future_status::timeout);
    CHECK(library.load(id).id == id);
    stop.request_stop();
    CHECK_THROWS_AS(impatient.get(), Cancelled);

    other.exec("COMMIT");
    patient.get();
    CHECK(library.list().size() == 2);
}
