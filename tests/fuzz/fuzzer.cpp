// libFuzzer's entry points. FRAMELENS_FUZZ_TARGET names the target; without it, they are listed.

#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdlib>
#include <iostream>

using namespace framelens::test;

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    if (std::getenv("FRAMELENS_FUZZ_TARGET") == nullptr) {
        for (const FuzzTarget& target : fuzzTargets()) {
            std::cout << target.name << '\n' << std::flush;
        }
        std::_Exit(0);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const FuzzTarget target = fuzzTarget(std::getenv("FRAMELENS_FUZZ_TARGET"));
    accepts(target, {reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
