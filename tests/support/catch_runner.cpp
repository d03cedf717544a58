#include "tests/support/catch_runner.h"

#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.h"

namespace framelens::test {

int runTests(int argc, char** argv) {
    return Catch::Session().run(argc, argv);
}

} // namespace framelens::test
