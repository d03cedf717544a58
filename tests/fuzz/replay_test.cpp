#include "tests/fuzz/targets.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens::test;
namespace fs = std::filesystem;

namespace {

/// Calls `check` with the target and the content of each file in KIND/TARGET/.
void forEachInput(const char* kind,
                  const std::function<void(const FuzzTarget&, const std::string&)>& check) {
    int inputs = 0;
    for (const auto& entry :
         fs::recursive_directory_iterator(fs::path(FRAMELENS_FUZZ_DIR) / kind)) {
        if (entry.is_regular_file()) {
            CAPTURE(entry.path());
            check(fuzzTarget(entry.path().parent_path().filename().string()), readFile(entry));
            ++inputs;
        }
    }
    CHECK(inputs > 0);
}

} // namespace

TEST_CASE("every seed is accepted by its parser") {
    forEachInput("seeds", [](const FuzzTarget& target, const std::string& input) {
        CHECK(accepts(target, input));
    });
}

TEST_CASE("every past finding is read or refused, and breaks no rule") {
    forEachInput("findings", [](const FuzzTarget& target, const std::string& input) {
        CHECK_NOTHROW(accepts(target, input));
    });
}
