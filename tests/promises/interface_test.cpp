// What programs rely on: tests/fixtures/interface.txt lists it, and no line of it may go.

#include "src/cli/command_list.h"
#include "tests/cli/shell.h"
#include "tests/support/stand_in_phone.h"

#include <fstream>
#include <iomanip>
#include <set>

using namespace framelens;
using namespace framelens::test;
namespace fs = std::filesystem;

namespace {

using Lines = std::set<std::string>;

/// Such as ".drops[].rank number". The key of a null is promised too, but not its type.
void describe(const nlohmann::json& value, const std::string& path, Lines& lines) {
    if (value.is_object()) {
        for (const auto& [key, member] : value.items()) {
            describe(member, std::string(path).append(".").append(key), lines);
        }
    } else if (value.is_array()) {
        for (const nlohmann::json& element : value) {
            describe(element, path + "[]", lines);
        }
    }
    if (!path.empty()) {
        lines.insert(path + " " + value.type_name());
        lines.insert(path + " null");
    }
}

Lines optionsOf(const std::string& name) {
    Lines lines;
    const auto command = std::ranges::find(cli::commands(), name, &cli::Command::name);
    if (command != cli::commands().end()) {
        for (const cli::Parameter& parameter : cli::parametersOf(*command)) {
            const std::string value = parameter.count == cli::Parameter::Flag ? "" : " VALUE";
            for (const std::string_view option : {parameter.name, parameter.shortName}) {
                if (option.starts_with('-')) {
                    lines.insert(std::string(option) + value);
                }
            }
        }
    }
    return lines;
}

/// What a heading of the fixture gives today.
Lines observe(Shell& shell, const std::string& heading) {
    Words words;
    std::istringstream text(heading);
    for (std::string word; text >> std::quoted(word);) {
        words.push_back(word);
    }
    const std::string kind = words.at(0);
    words.erase(words.begin());
    if (kind == "options") {
        return optionsOf(words.at(0));
    }
    Lines lines;
    if (kind == "file") {
        describe(nlohmann::json::parse(readFile(words.at(0))), "", lines);
        return lines;
    }
    lines.insert("exit " + std::to_string(shell.run(words)));
    if (words.back() == "--json" && !shell.out.empty()) {
        describe(nlohmann::json::parse(shell.out), "", lines);
    }
    return lines;
}

struct Section {
    std::string heading;
    Lines lines;
};

std::vector<Section> sectionsOf(const fs::path& file) {
    std::vector<Section> sections;
    std::ifstream text(file);
    for (std::string line; std::getline(text, line);) {
        if (line.starts_with(' ')) {
            sections.back().lines.insert(line.substr(1));
        } else if (!line.empty()) {
            sections.push_back({line, {}});
        }
    }
    return sections;
}

void write(const std::vector<Section>& sections, const fs::path& file) {
    std::ofstream text(file);
    for (const auto& [heading, lines] : sections) {
        text << heading << '\n';
        const std::string* previous = &heading;
        for (auto line = lines.begin(); line != lines.end(); previous = &*line++) {
            const std::string key = line->substr(0, line->rfind(' ') + 1);
            const bool isTyped = previous->starts_with(key) || (std::next(line) != lines.end() &&
                                                                std::next(line)->starts_with(key));
            if (!line->ends_with(" null") || !isTyped) {
                text << ' ' << *line << '\n';
            }
        }
    }
}

} // namespace

TEST_CASE("every released option, exit code and JSON key is still there") {
    const fs::path root = FRAMELENS_SOURCE_DIR;
    const fs::path fixture = root / "tests/fixtures/interface.txt";
    const StandInPhone phone(R"({"secondsPerPoll": 0.2})");
    Shell shell;
    fs::create_directory_symlink(root / "resources/samples/sessions", "samples");
    fs::create_directory_symlink(root / "tests/fixtures", "fixtures");
    shell.folder.write("table.csv", "tick,length\n1,10\n2,30\n3,15\n");

    std::vector<Section> sections = sectionsOf(fixture);
    for (auto& [heading, promised] : sections) {
        Lines today = observe(shell, heading);
        std::vector<std::string> gone;
        std::ranges::set_difference(promised, today, std::back_inserter(gone));
        CAPTURE(heading, gone, shell.err);
        CHECK(gone.empty());
        CHECK_FALSE(today.empty());
        promised.merge(today);
    }
    for (const cli::Command& command : cli::commands()) {
        const std::string heading = "options " + std::string(command.name);
        CAPTURE(heading);
        CHECK(std::ranges::count(sections, heading, &Section::heading) == 1);
    }
    if (std::getenv("FRAMELENS_ADD_TO_INTERFACE") != nullptr) {
        write(sections, fixture);
    }
}
