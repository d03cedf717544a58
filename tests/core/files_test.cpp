#include "framelens/core/files.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
namespace fs = std::filesystem;

TEST_CASE("a file is replaced whole, through a link, leaving nothing beside it") {
    const test::TempFolder folder;
    fs::create_symlink(folder.write("real", "older and longer"), folder / "link");
    replaceFile(folder / "link", {1, 0, 2});
    CHECK(readWholeFile(folder / "real") == Bytes{1, 0, 2});
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("a file that cannot be read or written is named") {
    const test::TempFolder folder;
    CHECK_THROWS_WITH(readWholeFile(folder / "absent"), containsText("absent: The file cannot"));
    CHECK_THROWS_WITH(replaceFile(folder / "absent/out", {}), containsText("out: The file cannot"));
    fs::create_directory(folder / "taken");
    CHECK_THROWS_WITH(replaceFile(folder / "taken", {1}), containsText("not an ordinary file"));
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}
