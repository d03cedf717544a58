#include "ui/state/table_offers.h"

#include "ui/state/library_state.h"

#include <algorithm>

namespace framelens::ui {

TableOffers& TableOffers::of(LibraryState& library) {
    auto* offers = library.findChild<TableOffers*>();
    return offers ? *offers : *new TableOffers(&library);
}

void TableOffers::offer(Tables tables, const Answer& done) {
    std::erase_if(tables, [this](const importers::UnknownTable& table) {
        return !m_asker || std::ranges::count(m_skipped, table.header) > 0;
    });
    askNext(std::move(tables), false, done);
}

void TableOffers::askNext(Tables tables, bool anyMapped, const Answer& done) {
    if (tables.empty()) {
        if (!anyMapped) {
            m_skipped.clear();
        }
        done(anyMapped);
        return;
    }
    const importers::UnknownTable table = std::move(tables.front());
    tables.erase(tables.begin());
    m_asker(table, [this, tables, anyMapped, done, header = table.header](bool isMapped) {
        if (!isMapped) {
            m_skipped.push_back(header);
        }
        askNext(tables, anyMapped || isMapped, done);
    });
}

} // namespace framelens::ui
