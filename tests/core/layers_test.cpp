#include "tests/support/catch.h"

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace {

namespace fs = std::filesystem;

struct Include {
    std::string file;   ///< From the root of the source tree.
    std::string module; ///< The file's.
    std::string target;
    bool isOurs = false; ///< In quotes.

    bool isPublic() const { return file.starts_with("include/"); }
    bool isStandard() const { return !isOurs && target.find_first_of("./Q") == std::string::npos; }
    bool isPosix() const {
        return target == "fcntl.h" || target == "unistd.h" || target.starts_with("sys/");
    }
    bool isQt() const { return !isOurs && (target.starts_with('Q') || target.starts_with('q')); }
};

/// "store" for src/store/..., framelens/store/... and include/framelens/store/...; "ui" for ui/...
/// Empty for a path outside every module.
std::string moduleOf(const fs::path& path) {
    for (const fs::path& folder : path.parent_path()) {
        if (folder != "src" && folder != "include" && folder != "framelens") {
            return folder.string();
        }
    }
    return {};
}

void addIncludesOf(const fs::path& file, std::vector<Include>& includes) {
    const fs::path relative = file.lexically_relative(FRAMELENS_SOURCE_DIR);
    std::ifstream text(file);
    for (std::string line; std::getline(text, line);) {
        const std::size_t open = line.find_first_of("<\"");
        if (line.starts_with("#include") && open != std::string::npos) {
            const std::size_t close = line.find_first_of(">\"", open + 1);
            includes.push_back({relative.generic_string(), moduleOf(relative),
                                line.substr(open + 1, close - open - 1), line[open] == '"'});
        }
    }
}

/// The includes under src/ and include/ for which `breaksRule` holds, one a line.
template <typename Predicate>
std::string offenders(Predicate breaksRule) {
    std::vector<Include> includes;
    for (const char* top : {"src", "include"}) {
        for (const auto& entry :
             fs::recursive_directory_iterator(fs::path(FRAMELENS_SOURCE_DIR) / top)) {
            if (entry.path().extension() == ".h" || entry.path().extension() == ".cpp") {
                addIncludesOf(entry.path(), includes);
            }
        }
    }
    REQUIRE(includes.size() > 100);
    std::string lines;
    for (const Include& include : includes) {
        if (!include.module.empty() && breaksRule(include)) { // main.cpp joins everything.
            lines += include.file + " includes " + include.target + "\n";
        }
    }
    return lines;
}

/// A module may include only itself and those of a lower layer.
int layerOf(const std::string& module) {
    if (module == "core" || module == "hud") {
        return 0;
    }
    if (module == "cli" || module == "ui" || module == "tests") {
        return 4;
    }
    if (module == "report") {
        return 3;
    }
    return module == "app" ? 2 : 1;
}

} // namespace

TEST_CASE("core includes only the standard library and POSIX") {
    CHECK_THAT(offenders([](const Include& include) {
                   return include.module == "core" && !include.isOurs && !include.isStandard() &&
                          !include.isPosix();
               }),
               Catch::Matchers::Equals(""));
}

TEST_CASE("a module includes only itself and the public headers of lower layers") {
    CHECK_THAT(offenders([](const Include& include) {
                   const std::string other = moduleOf(include.target);
                   return include.isOurs && !other.empty() && other != include.module &&
                          (layerOf(other) >= layerOf(include.module) ||
                           !include.target.starts_with("framelens/"));
               }),
               Catch::Matchers::Equals(""));
}

TEST_CASE("the engine includes no Qt") {
    CHECK_THAT(
        offenders([](const Include& include) { return include.module != "hud" && include.isQt(); }),
        Catch::Matchers::Equals(""));
}

TEST_CASE("public headers include only the standard library and each other") {
    CHECK_THAT(offenders([](const Include& include) {
                   return include.isPublic() && include.module != "hud" && !include.isStandard() &&
                          !include.target.starts_with("framelens/");
               }),
               Catch::Matchers::Equals(""));
}
