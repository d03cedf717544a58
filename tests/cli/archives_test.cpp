#include "framelens/media/picture_codec.h"
#include "src/importers/archive/archive.h"
#include "tests/cli/shell.h"
#include "tests/support/clips.h"

#include <archive.h>
#include <archive_entry.h>

#include <cstdlib>

using namespace framelens;
using namespace framelens::test;
namespace fs = std::filesystem;

namespace {

struct Entry {
    std::string name;
    std::string content;
    std::string symlink;
    std::string hardlink;
};

/// An archive of the kind that `suffix` names; "raw.xz" is one compressed file.
std::string packed(const std::string& suffix, const std::vector<Entry>& entries,
                   const char* options = "") {
    std::string bytes(std::size_t{1} << 20U, '\0');
    std::size_t size = 0;
    archive* writer = archive_write_new();
    if (suffix == "zip") {
        archive_write_set_format_zip(writer);
    } else if (suffix.starts_with("raw")) {
        archive_write_set_format_raw(writer);
    } else {
        archive_write_set_format_gnutar(writer);
    }
    for (const auto& [end, filter] :
         {std::pair("gz", "gzip"), {"xz", "xz"}, {"bz2", "bzip2"}, {"zst", "zstd"}}) {
        if (suffix.ends_with(end)) {
            archive_write_add_filter_by_name(writer, filter);
        }
    }
    archive_write_set_options(writer, options);
    archive_write_set_passphrase(writer, "secret");
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
    for (const Entry& each : entries) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, each.name.c_str());
        archive_entry_set_filetype(entry, each.symlink.empty() ? AE_IFREG : AE_IFLNK);
        archive_entry_set_size(entry, std::ssize(each.content));
        if (!each.symlink.empty()) {
            archive_entry_set_symlink(entry, each.symlink.c_str());
        } else if (!each.hardlink.empty()) {
            archive_entry_set_hardlink(entry, each.hardlink.c_str());
        }
        archive_write_header(writer, entry);
        archive_write_data(writer, each.content.data(), each.content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    bytes.resize(size);
    return bytes;
}

std::string picture(std::uint32_t colour) {
    const Bytes png = media::encodePng({{2, 2}, std::vector(4, colour)});
    return {png.begin(), png.end()};
}

std::string runAt(int millis) {
    return frameTimesCsv({{2000 / millis, millis}});
}

/// Temporary files go to a folder of the test's own, which must end up empty.
class Unpacking : public Shell {
public:
    Unpacking() {
        if (const char* previous = std::getenv("TMPDIR")) {
            m_previous = previous;
        }
        fs::create_directory(folder / "scratch");
        ::setenv("TMPDIR", (folder / "scratch").c_str(), 1);
    }
    ~Unpacking() {
        m_previous.empty() ? ::unsetenv("TMPDIR") : ::setenv("TMPDIR", m_previous.c_str(), 1);
    }

    bool leftNothing() const { return fs::is_empty(folder / "scratch"); }

private:
    std::string m_previous;
};

} // namespace

TEST_CASE_METHOD(Unpacking, "archive: it is the session of its folder, however it was packed") {
    const std::string suffix = GENERATE("zip", "tar", "tar.gz", "tar.xz", "tar.bz2", "tar.zst");
    const std::string prefix = GENERATE("", "./", "Übung/", "Übung\\", "/Übung/", "C:\\Übung\\");
    CAPTURE(suffix, prefix);
    std::vector<Entry> entries{{"frames.csv", runAt(20)},
                               {"markers.csv", "name,start_s,end_s\nBoss,0.5,1\n"},
                               {"screenshots/500.png", picture(0xFF102030)},
                               {"screenshots/1500.png", picture(0xFF405060)},
                               {"._frames.csv", runAt(40)},
                               {"desktop.ini", "[.ShellClassInfo]"}};
    for (Entry& entry : entries) {
        folder.write("plain/" + entry.name, entry.content);
        entry.name = prefix + entry.name;
    }
    entries.push_back({"__MACOSX/frames.csv", runAt(50)});
    folder.write("Übung." + suffix, packed(suffix, entries));

    const auto first = ask({"import", "Übung." + suffix});
    REQUIRE(first["sessions"].size() == 1);
    CHECK(first["sessions"][0]["name"] == "Übung");
    CHECK(first["skipped"].empty());
    CHECK(ask({"import", "plain"})["sessions"][0]["new"] == false);
    CHECK(ask({"show", "1"})["screenshots"] == 2);
    CHECK(leftNothing());
}

TEST_CASE_METHOD(Unpacking, "archive: names in the DOS code page are read") {
    folder.write("a.zip", packed("zip", {{"\x9A"
                                          "bung/frames.csv",
                                          runAt(20)}}));
    CHECK(ask({"import", "a.zip"})["sessions"][0]["name"] == "Übung");
}

TEST_CASE_METHOD(Unpacking, "archive: in a folder it is a folder, and a compressed file a file") {
    folder.write("Shop/1.2.tgz", packed("tar.gz", {{"a.csv", runAt(20)}, {"b.csv", runAt(25)}}));
    folder.write("Shop/1.3/c.csv.xz", packed("raw.xz", {{"c.csv", runAt(40)}}));
    folder.write("Shop/1.3/d.csv", runAt(50));
    const auto sessions = ask({"import", "Shop"})["sessions"];
    std::vector<std::string> labels;
    for (const auto& session : sessions) {
        labels.push_back(session["app"].get<std::string>() + " " +
                         session["version"].get<std::string>() + " " +
                         session["name"].get<std::string>());
    }
    CHECK(labels == Words{"Shop 1.3 c", "Shop 1.3 d", "Shop 1.2 a", "Shop 1.2 b"});
    CHECK(run({"check", "--candidate", "Shop/1.2.tgz", "--rule", "median_fps >= 30"}) == 0);
    CHECK(run({"check", "--candidate", "Shop/1.2.tgz", "--rule", "median_fps >= 55"}) == 1);
    CHECK(leftNothing());
}

TEST_CASE_METHOD(Unpacking, "archive: analyze says which run it measured") {
    folder.write("runs.zip", packed("zip", {{"2.csv", runAt(20)}, {"10.csv", runAt(40)}}));
    const auto first = ask({"analyze", "runs.zip"});
    CHECK(first["metrics"]["median_fps"] == 50);
    CHECK(first["run_count"] == 2);
    CHECK_THAT(err, containsText("run 1 of 2"));
    CHECK(ask({"analyze", "runs.zip", "--run", "2"})["metrics"]["median_fps"] == 25);
    checkRefused({"analyze", "runs.zip", "--run", "3"}, "holds 2 runs");
}

TEST_CASE_METHOD(Unpacking, "archive: an error names the member") {
    const std::string inner = packed("tar", {{"day 1/bad.csv", "frame_time_ms\n16\nslow\n16\n"}});
    folder.write("runs.zip", packed("zip", {{"inner.tar", inner}}));
    checkRefused({"analyze", "runs.zip"}, "runs.zip/inner.tar/day 1/bad.csv:3");
    checkRefused({"compare", "runs.zip", "run.csv"}, "runs.zip/inner.tar/day 1/bad.csv:3");
    CHECK(run({"import", "runs.zip"}) == 2);
    CHECK_THAT(err, containsText("runs.zip/inner.tar/day 1/bad.csv:3"));
    CHECK(leftNothing());
}

TEST_CASE_METHOD(Unpacking, "archive: no member reaches outside") {
    folder.write("a.tar", packed("tar", {{"../../../../escaped.csv", runAt(25)},
                                         {.name = "door", .symlink = folder.path()},
                                         {"door/escaped.txt", "text"},
                                         {.name = "soft.csv", .symlink = folder / "run.csv"},
                                         {.name = "hard.csv", .hardlink = folder / "run.csv"},
                                         {"frames.csv", runAt(20)},
                                         {"screenshots/500.png", picture(0xFF102030)},
                                         {.name = "screenshots/900.png",
                                          .hardlink = "screenshots/500.png"}}));
    CHECK(ask({"import", "a.tar"})["sessions"].size() == 1);
    CHECK_THAT(err, containsText("leads outside") && containsText("\"soft.csv\" is a link") &&
                        containsText("\"hard.csv\" is a link"));
    CHECK(ask({"show", "1"})["screenshots"] == 2);
    CHECK_FALSE(fs::exists(folder / "escaped.csv"));
    CHECK_FALSE(fs::exists(folder / "escaped.txt"));
    CHECK(leftNothing());
}

TEST_CASE_METHOD(Unpacking, "archive: one that cannot be trusted is refused") {
    const std::vector<Entry> entries{{"frames.csv", runAt(20)}};
    const auto refuses = [&](const std::string& bytes, const std::string& cause) {
        folder.write("a", bytes);
        checkRefused({"analyze", "a"}, cause);
    };
    refuses(packed("zip", entries, "zip:encryption=zipcrypt"), "encrypted");
    refuses(packed("zip", {{"[Content_Types].xml", "<Types/>"}}), "office document");
    refuses(packed("zip", {}), "archive is empty");
    for (const char* suffix : {"zip", "tar.gz", "tar.xz", "tar.bz2", "tar.zst"}) {
        const std::string whole = packed(suffix, entries);
        refuses(whole.substr(0, whole.size() - 6), "cut short");
    }
    std::string changed = packed("zip", entries, "zip:compression=store");
    changed[changed.find("20\n20\n")] = '3';
    refuses(changed, "damaged");
    changed = packed("tar.gz", entries, "gzip:compression-level=0");
    changed[changed.find("20\n20\n")] = '3';
    refuses(changed, "damaged");

    std::string nested = packed("zip", entries);
    for (int depth = 2; depth <= 4; ++depth) {
        folder.write("a", nested);
        CHECK(run({"analyze", "a"}) == 0);
        nested = packed("zip", {{"inner.zip", nested}});
    }
    refuses(nested, "3 deep");
    CHECK(leftNothing());
}

TEST_CASE_METHOD(Unpacking, "archive: unpacking stops at its allowance") {
    const fs::path file = folder.write("a.zip", packed("zip", {{"a", "12345"}, {"b", "67890"}}));
    const auto unpackWithin = [&](importers::Allowance allowance) {
        return importers::unpack(file, folder / "out", allowance, {});
    };
    CHECK_THROWS_WITH(unpackWithin({.bytes = 9}), containsText("GiB"));
    CHECK_THROWS_WITH(unpackWithin({.entries = 1}), containsText("files"));
    CHECK_FALSE(fs::exists(folder / "out"));
    CHECK(unpackWithin({.bytes = 10, .entries = 2}).empty());
}

TEST_CASE_METHOD(Unpacking, "archive: its video is kept until the last session that uses it goes") {
    const std::string clip = readFile(makeNumberedClip(folder / "clip.mp4", {.frames = 12}));
    folder.write("a.zip", packed("zip", {{"frames.csv", runAt(20)}, {"screen.mp4", clip}}));
    folder.write("b.zip", packed("zip", {{"screen.mp4", clip}}));
    ask({"import", "a.zip", "b.zip", "a.zip"});
    const fs::path kept = folder / "library.framelens-videos";
    CHECK(std::distance(fs::directory_iterator(kept), {}) == 1);
    CHECK(leftNothing());
    ask({"remove", "1"});
    CHECK(run({"frame", "2", "5", "-o", "frame.png"}) == 0);
    ask({"remove", "2"});
    CHECK_FALSE(fs::exists(kept));

    ask({"import", "clip.mp4", "b.zip"});
    CHECK_FALSE(fs::exists(kept));
    ask({"remove", "3"});
    CHECK(fs::exists(folder / "clip.mp4"));
}

TEST_CASE_METHOD(Unpacking, "archive: a report names its video as a member") {
    const std::string clip = readFile(makeNumberedClip(folder / "clip.mp4", {.frames = 12}));
    folder.write("a.zip", packed("zip", {{"frames.csv", runAt(20)}, {"screen.mp4", clip}}));
    for (const std::string name : {"out.json", "out.html", "out.md", "out.csv"}) {
        REQUIRE(run({"report", "a.zip", "-o", name}) == 0);
        CHECK_THAT(readFile(folder / name), !containsText("/scratch/"));
    }
    CHECK_THAT(readFile(folder / "out.json"), containsText("a.zip/screen.mp4"));
    CHECK(leftNothing());
}

TEST_CASE_METHOD(Shell, "runs: a folder's parts go with the first run of its capture alone") {
    const std::string iteration = R"({"measures":[{"time":500,"fps":40},{"time":1000,"fps":)";
    folder.write("feed/results.json",
                 R"({"name":"Feed","iterations":[)" + iteration + "40}]}," + iteration + "60}]}]}");
    folder.write("feed/markers.csv", "name,start_s,end_s\nScroll,0,1\n");
    folder.write("feed/screenshots/500.png", picture(0xFF102030));
    const auto first = ask({"analyze", "feed"});
    CHECK(first["screenshots"] == 1);
    CHECK(first["markers"].size() == 1);
    CHECK_THAT(err, containsText("first alone") && containsText("run 1 of 2"));
    const auto second = ask({"analyze", "feed", "--run", "2"});
    CHECK(second["metrics"]["median_fps"] == 50);
    CHECK(second.value("screenshots", 0) == 0);
    CHECK(second["markers"].empty());
}
