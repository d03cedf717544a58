#include "src/store/bundle_checks.h"

#include "framelens/core/error.h"
#include "src/store/damage.h"

namespace framelens::store {
namespace {

/// Of 65,536 numbers each. Even numbers compress so well that a small file could hold any amount.
constexpr int mostChunksOfSession = 16'384;

std::string computedColumns(Connection& db) {
    Query columns = db.query("SELECT t.name || '.' || c.name "
                             "FROM sqlite_master t, pragma_table_xinfo(t.name) c "
                             "WHERE t.type = 'table' AND c.hidden <> 0 ORDER BY 1");
    std::string names;
    for (std::string name; columns.next(name);) {
        names += name + ' ';
    }
    return names;
}

} // namespace

void requirePlainRows(Connection& bundle, Connection& model) {
    requireIntact(bundle.value<int>("SELECT count(*) FROM sqlite_master WHERE rootpage = 0") == 0 &&
                      computedColumns(bundle) == computedColumns(model),
                  "it holds more than plain tables");
    if (bundle.value<int>("SELECT count(*) FROM chunks GROUP BY session_id ORDER BY 1 DESC") >
        mostChunksOfSession) {
        throw Error({.file = bundle.file(),
                     .cause = "A session in the bundle holds over a billion numbers.",
                     .remedy = "Import its capture instead."});
    }
}

} // namespace framelens::store
