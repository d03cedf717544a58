#include "src/importers/table/cells.h"
#include "tests/support/catch.h"

#include <random>

TEST_CASE("A line of any length splits into the cells that it was joined from") {
    std::mt19937 random(1);
    framelens::importers::Cells cells;
    for (std::size_t count = 1; count < 80; ++count) {
        std::vector<std::string> wanted;
        std::string line;
        while (wanted.size() < count) {
            line += wanted.empty() ? "" : ",";
            line += wanted.emplace_back(random() % 6, static_cast<char>('a' + random() % 26));
        }
        cells.split(line, ',');
        std::vector<std::string> found(cells.size());
        for (std::size_t i = 0; i < found.size(); ++i) {
            found[i] = cells[i];
        }
        CHECK(found == wanted);
    }
}
