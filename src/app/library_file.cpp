#include "framelens/app/import.h"

#include <cstdlib>

namespace framelens::app {
namespace {

std::filesystem::path pathFromEnvironment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

std::filesystem::path dataFolder() {
    // The XDG specification has a relative path ignored.
    if (std::filesystem::path folder = pathFromEnvironment("XDG_DATA_HOME"); folder.is_absolute()) {
        return folder;
    }
    if (const std::filesystem::path home = pathFromEnvironment("HOME"); !home.empty()) {
        return home / ".local/share";
    }
    throw Error({.cause = "There is no home folder to keep the library in.",
                 .remedy = "Name a file with --library or FRAMELENS_LIBRARY."});
}

} // namespace

std::filesystem::path defaultLibraryFile() {
    const std::filesystem::path named = pathFromEnvironment("FRAMELENS_LIBRARY");
    return named.empty() ? dataFolder() / "framelens/library.framelens" : named;
}

} // namespace framelens::app
