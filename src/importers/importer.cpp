#include "src/importers/importer.h"

#include "framelens/core/text.h"
#include "src/importers/text/encoding.h"
#include "src/importers/text/numbers.h"

#include <algorithm>

namespace framelens::importers {

void Reading::addFact(std::string_view name, std::string_view value) {
    Fact added{toUtf8(trimmed(name)), toUtf8(trimmed(value))};
    if (!added.name.empty() && !isMissing(added.value) && fact(added.name).empty()) {
        facts.push_back(std::move(added));
    }
}

std::string Reading::fact(std::string_view name) const {
    const auto found = std::ranges::find(facts, name, &Fact::name);
    return found == facts.end() ? "" : found->value;
}

} // namespace framelens::importers
