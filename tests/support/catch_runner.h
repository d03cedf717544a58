#pragma once

namespace framelens::test {

/// Runs Catch2. Apart from the entry points, so that its implementation is compiled once.
int runTests(int argc, char** argv);

} // namespace framelens::test
