#include "tests/support/catch_runner.h"

int main(int argc, char** argv) {
    return framelens::test::runTests(argc, argv);
}
