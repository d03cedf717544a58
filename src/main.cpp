#include "framelens/cli/cli.h"

#include <iostream>

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const framelens::cli::Outcome outcome = framelens::cli::run(arguments, std::cout, std::cerr);
    if (const int* status = std::get_if<int>(&outcome)) {
        return *status;
    }
    std::cerr << "framelens: The window is not built. See framelens --help for the commands.\n";
    return 2;
}
