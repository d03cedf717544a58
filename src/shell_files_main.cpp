// Run by the build: framelens_shell_files OUTPUT-FOLDER

#include "framelens/cli/shell_files.h"

#include <filesystem>
#include <fstream>

namespace {

bool write(const std::filesystem::path& file, const std::string& text) {
    return static_cast<bool>(std::ofstream(file) << text << std::flush);
}

} // namespace

int main(int argc, char** argv) {
    namespace cli = framelens::cli;
    if (argc != 2) {
        return 2;
    }
    const std::filesystem::path folder = argv[1];
    const bool isWritten = write(folder / "framelens.1", cli::manPage()) &&
                           write(folder / "framelens.bash", cli::bashCompletion()) &&
                           write(folder / "framelens.zsh", cli::zshCompletion());
    return isWritten ? 0 : 1;
}
