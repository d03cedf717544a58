#include "tests/support/temp_folder.h"

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <stdexcept>

namespace framelens::test {
namespace {

/// The fuzzers start from the files that the tests write.
void keepAsSeed(std::string_view content) {
    constexpr std::size_t longest = 8192;
    if (const char* folder = std::getenv("FRAMELENS_KEEP_INPUTS")) {
        const std::string name = std::to_string(std::hash<std::string_view>()(content));
        std::ofstream(std::filesystem::path(folder) / name) << content.substr(0, longest);
    }
}

} // namespace

TempFolder::TempFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "framelens-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot create " + pattern);
    }
    m_path = std::filesystem::canonical(pattern);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::filesystem::path TempFolder::write(std::string_view name, std::string_view content) const {
    std::filesystem::path file = m_path / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    keepAsSeed(content);
    return file;
}

std::string readFile(const std::filesystem::path& path) {
    std::ifstream in(path, std::ios::binary);
    if (!in) {
        throw std::runtime_error("cannot read " + path.string());
    }
    return {std::istreambuf_iterator<char>(in), {}};
}

} // namespace framelens::test
