#include "tests/support/display_matrix.h"

#include "tests/support/temp_folder.h"

#include <fstream>

namespace framelens::test {

std::filesystem::path withMatrix(const std::filesystem::path& file,
                                 const std::array<int, 4>& matrix) {
    std::string bytes = readFile(file);
    const std::size_t start = bytes.rfind("tkhd") + 44;
    const std::array<std::size_t, 4> cells{0, 1, 3, 4};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        bytes.replace(start + 4 * cells[i], 4,
                      {static_cast<char>(matrix[i] >> 8), static_cast<char>(matrix[i]), 0, 0});
    }
    std::filesystem::path turned = file.parent_path() / "turned.mp4";
    std::ofstream(turned, std::ios::binary) << bytes;
    return turned;
}

} // namespace framelens::test
