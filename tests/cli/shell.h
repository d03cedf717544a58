#pragma once

#include "framelens/cli/cli.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace framelens::test {

using Words = std::vector<std::string>;

/// Runs commands inside a folder of their own, with a capture of 2 s at 25 FPS and 3 s at 50.
class Shell {
public:
    Shell() {
        std::filesystem::current_path(folder.path());
        folder.write("run.csv", frameTimesCsv({{50, 40}, {150, 20}}));
    }
    ~Shell() {
        std::error_code ignored;
        std::filesystem::current_path(m_previous, ignored);
    }

    cli::Outcome outcome(Words words) {
        words.insert(words.begin(), {"--library", "library.framelens"});
        std::ostringstream outStream;
        std::ostringstream errStream;
        cli::Outcome result = cli::run(words, outStream, errStream);
        out = outStream.str();
        err = errStream.str();
        return result;
    }

    int run(const Words& words) { return std::get<int>(outcome(words)); }

    nlohmann::json ask(Words words) {
        words.emplace_back("--json");
        const int status = run(words);
        INFO(err);
        REQUIRE(status == 0);
        return nlohmann::json::parse(out);
    }

    void checkRefused(const Words& words, const std::string& cause) {
        CAPTURE(words);
        CHECK(run(words) == 2);
        CHECK_THAT(err, containsText(cause));
        CHECK(out.empty());
    }

    TempFolder folder;
    std::string out;
    std::string err;

private:
    std::filesystem::path m_previous = std::filesystem::current_path();
};

} // namespace framelens::test
