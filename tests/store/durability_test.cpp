#include "framelens/core/draft_file.h"
#include "framelens/core/files.h"
#include "framelens/core/scratch_folder.h"
#include "framelens/store/bundle.h"
#include "src/store/bundle_file.h"
#include "src/store/migrations.h"
#include "tests/store/fixtures.h"
#include "tests/store/processes.h"
#include "tests/support/catch.h"

#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using store::Library;
namespace fs = std::filesystem;

namespace {

constexpr SessionId first{1};

struct Stored {
    Stored() { Library(file).add(randomSession(1)); }

    TempFolder folder;
    fs::path file = folder / "library.framelens";
    fs::path backup = folder / "library.framelens.format-1.backup";

    void migrateWith(const char* script) const {
        const std::vector scripts{store::migrations().front(), script};
        store::Connection db(file);
        store::migrate(db, store::Backup::Keep, scripts);
    }
};

/// For use in a child process, where Catch2's own checks would be lost.
void need(bool holds) {
    if (!holds) {
        throw std::logic_error("unexpected");
    }
}

bool refuses(const std::function<void()>& work, const std::string& cause) {
    try {
        work();
        return false;
    } catch (const Error& refusal) {
        return refusal.problem().cause.find(cause) != std::string::npos;
    }
}

/// From now on, no file of this process can grow beyond `bytes`.
void fillDiskAt(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
}

enum class Mishap { Kill, FullDisk };

/// Lets so many of SQLite's writes to its files pass, and then has the mishap.
void sabotageWrites(int spared, Mishap mishap) {
    using Write = ssize_t (*)(int, const void*, std::size_t, off_t);
    static int left = 0;
    static Mishap what = Mishap::Kill;
    left = spared;
    what = mishap;
    const Write write = [](int descriptor, const void* data, std::size_t size, off_t at) {
        if (left-- > 0) {
            return pwrite(descriptor, data, size, at);
        }
        if (what == Mishap::Kill) {
            pwrite(descriptor, data, size / 2, at);
            raise(SIGKILL);
        }
        errno = ENOSPC;
        return ssize_t{-1};
    };
    sqlite3_vfs* files = sqlite3_vfs_find(nullptr);
    for (const char* call : {"pwrite", "pwrite64"}) {
        files->xSetSystemCall(files, call, reinterpret_cast<sqlite3_syscall_ptr>(write));
    }
}

/// All that the kinds of write below can change.
auto stateOf(const fs::path& file) {
    const Library library(file);
    std::vector<Session> sessions;
    for (const SessionSummary& summary : library.list()) {
        sessions.push_back(library.load(summary.id));
    }
    const Session one = sessions.empty() ? Session() : sessions.front();
    return std::tuple(sessions.size(), countRows(file), one.annotations, one.view,
                      one.video ? one.video->path : "", library.setting("a"), library.setting("b"));
}

using Change = std::function<void(Library&)>;

const std::map<std::string, Change>& changes() {
    static const std::map<std::string, Change> all{
        {"import", [](Library& library) { library.add(randomSession(2)); }},
        {"remove", [](Library& library) { library.remove(first); }},
        {"edit",
         [](Library& library) {
             const auto change = [](Annotations& notes) {
                 notes.note = "edited";
                 notes.markers.push_back({{1h, 2h}, "new"});
             };
             library.revise(first, change, [](const Annotations&) { return Figures(); });
         }},
        {"view", [](Library& library) { library.saveView(first, {.pane = "other", .frame = 3}); }},
        {"relink", [](Library& library) { library.setVideoPath(first, "/moved.mp4"); }},
        {"thumbnails",
         [](Library& library) {
             library.saveThumbnails(first,
                                    std::vector<Thumbnail>{{901, Bytes(9000)}, {902, Bytes(9000)}});
         }},
        {"settings",
         [](Library& library) {
             library.reviseSettings([](store::Settings& now) { now = {{"a", "1"}, {"b", "2"}}; });
         }},
        {"bundle", [](Library& library) {
             store::Bundle(library.file().parent_path() / "bundle").addTo(library, first);
         }}};
    return all;
}

} // namespace

TEST_CASE_METHOD(Stored,
                 "kill -9 or a full disk during any write leaves the old or the new state") {
    const auto& [name, change] = *std::next(changes().begin(), GENERATE(range(0, 8)));
    const Mishap mishap = GENERATE(Mishap::Kill, Mishap::FullDisk);
    CAPTURE(name, mishap);
    {
        Library other(folder / "other");
        store::Bundle::write(other, std::vector{other.add(randomSession(3)).id}, {},
                             folder / "bundle");
    }
    const std::string original = readFile(file);
    const auto before = stateOf(file);
    const Change& work = change;
    const auto attempt = [&](int spared) {
        folder.write("library.framelens", original);
        return statusOf(forked([&] {
            setenv("TMPDIR", folder.path().c_str(), 1);
            sabotageWrites(spared, mishap);
            Library library(file);
            work(library);
        }));
    };
    REQUIRE(attempt(1'000'000) == 0);
    const auto after = stateOf(file);
    REQUIRE((after != before));

    int failures = 0;
    for (int spared = 0;; spared += 1 + spared / 6) {
        CAPTURE(spared);
        const int status = attempt(spared);
        const auto state = stateOf(file);
        REQUIRE(askSql(file, "PRAGMA integrity_check") == "ok");
        if (status == 0) {
            REQUIRE((state == after));
            break;
        }
        // A write that was reported as failed must not have happened.
        REQUIRE((state == before || (mishap == Mishap::Kill && state == after)));
        ++failures;
    }
    CHECK(failures >= 8);
}

TEST_CASE_METHOD(Stored, "a read-only library is read with its log, and refuses changes") {
    REQUIRE(statusOf(forked([&] {
                Library library(file);
                library.add(randomSession(2));
                _exit(0); // Before the log is folded in.
            })) == 0);
    fs::remove(file.string() + "-shm");
    const std::string before = readFile(file);
    constexpr fs::perms readOnly{0555};
    fs::permissions(folder.path(), readOnly);

    CHECK(statusOf(forked([&] {
              constexpr uid_t nobody = 65534;
              need(geteuid() != 0 || setuid(nobody) == 0);
              setenv("TMPDIR", "/tmp", 1);
              Library library(file);
              need(library.whyReadOnly().has_value() && library.list().size() == 2);
              need(*library.load(first).capture == *randomSession(1).content.session.capture);
              for (const char* name : {"import", "remove", "edit", "relink", "settings"}) {
                  need(refuses([&] { changes().at(name)(library); }, "read-only"));
              }
              changes().at("thumbnails")(library);
              need(library.thumbnail(first, 901).has_value());
          })) == 0);

    fs::permissions(folder.path(), fs::perms::owner_all);
    CHECK((readFile(file) == before));
    CHECK_FALSE(Library(file).thumbnail(first, 901).has_value());
}

TEST_CASE_METHOD(Stored, "a library is backed up before it is migrated, log included") {
    Library open(file);
    open.add(randomSession(2));
    migrateWith("ALTER TABLE sessions ADD COLUMN owner TEXT; DELETE FROM tags");
    CHECK(askSql(file, "PRAGMA user_version") == "2");
    CHECK(askSql(backup, "PRAGMA user_version") == "1");
    CHECK(askSql(backup, "PRAGMA journal_mode") == "wal");
    CHECK(Library(backup).load(SessionId{2}).annotations ==
          randomSession(2).content.session.annotations);
}

TEST_CASE_METHOD(Stored, "a backup never replaces an earlier one") {
    folder.write(backup.filename().string(), "earlier");
    migrateWith("CREATE TABLE added (x)");
    CHECK(readFile(backup) == "earlier");
    CHECK(Library(backup.string() + "-2").list().size() == 1);
}

TEST_CASE_METHOD(Stored, "a migration that fails, or cannot back up, changes nothing") {
    const auto before = stateOf(file);
    CHECK_THROWS(migrateWith("DELETE FROM sessions; nonsense"));
    CHECK(statusOf(forked([&] {
              fillDiskAt(fs::file_size(file) / 2);
              need(refuses([&] { migrateWith("DELETE FROM tags"); }, "cannot be backed up"));
          })) == 0);
    CHECK((stateOf(file) == before));
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE_METHOD(Stored, "settings that several processes change at once are all kept") {
    std::vector<pid_t> children;
    for (const char* key : {"a", "b", "c", "d"}) {
        children.push_back(forked([&] {
            Library(file).reviseSettings([&](store::Settings& now) { now["list"] += key; });
        }));
    }
    CHECK(std::ranges::count(children, 0, statusOf) == 4);
    CHECK(Library(file).setting("list").size() == 4);
}

TEST_CASE_METHOD(Stored, "a bundle that would compute or hold without bound is refused") {
    const auto [script, cause] = GENERATE(table<const char*, const char*>(
        {{"DROP TABLE tags; CREATE VIEW tags AS WITH RECURSIVE n(i) AS (SELECT 1 UNION "
          "SELECT i + 1 FROM n) SELECT 1 AS session_id, i AS tag FROM n",
          "more than plain tables"},
         {"DROP TABLE traces; CREATE TABLE traces (session_id, data AS (zeroblob(900000000)))",
          "more than plain tables"},
         {"WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 16385) "
          "INSERT INTO chunks SELECT 1, 'many', i, x'00' FROM n",
          "over a billion numbers"}}));
    const fs::path bundle = folder / "bundle";
    store::Bundle::write(Library(file), std::vector{first}, {}, bundle);
    fs::resize_file(bundle, fs::file_size(bundle) / 4096 * 4096);
    runSql(bundle, script);
    store::appendSeal(bundle, {});
    CHECK_THROWS_WITH(store::Bundle(bundle), containsText(cause));
}

TEST_CASE("a file that does not fit on the disk leaves the earlier one, and nothing else") {
    const TempFolder folder;
    const fs::path file = folder.write("report.html", "earlier");
    CHECK(statusOf(forked([&] {
              fillDiskAt(1000);
              need(refuses([&] { replaceFile(file, Bytes(5000)); }, "cannot be written"));
          })) == 0);
    CHECK(readFile(file) == "earlier");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("what a killed program left behind is cleared away, and what is in use is not") {
    const TempFolder folder;
    const auto age = [](const fs::path& path) {
        fs::last_write_time(path, fs::file_time_type::clock::now() - 48h);
    };
    const auto entries = [&] { return std::distance(fs::directory_iterator(folder.path()), {}); };
    statusOf(forked([&] {
        setenv("TMPDIR", folder.path().c_str(), 1);
        const ScratchFolder scratch({});
        const DraftFile draft(folder / "out");
        age(scratch.path());
        age(draft.path());
        raise(SIGKILL);
    }));
    age(folder.write("framelens-scratch-notes/mine.txt", "").parent_path());
    REQUIRE(entries() == 3);

    CHECK(statusOf(forked([&] {
              setenv("TMPDIR", folder.path().c_str(), 1);
              const ScratchFolder inUse({});
              age(inUse.path());
              const DraftFile draft(folder / "out");
              const ScratchFolder next({});
              DraftFile::removeAbandoned(folder.path());
              need(fs::exists(inUse.path()) && fs::exists(draft.path()));
          })) == 0);
    CHECK(entries() == 1);
}
