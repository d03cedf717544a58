#include "framelens/cli/cli.h"
#include "ui/report/pdf.h"
#include "ui/shell/run_window.h"

#include <iostream>

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const framelens::cli::Outcome outcome =
        framelens::cli::run(arguments, std::cout, std::cerr, framelens::ui::renderPdf);
    if (const int* status = std::get_if<int>(&outcome)) {
        return *status;
    }
    const auto& window = std::get<framelens::cli::WindowRequest>(outcome);
    return framelens::ui::runWindow(argv[0], window.library, window.paths);
}
