#include "tests/support/catch_runner.h"
#include "tests/support/window/offscreen_application.h"

int main(int argc, char** argv) {
    const framelens::test::OffscreenApplication application(argv);
    return framelens::test::runTests(argc, argv);
}
