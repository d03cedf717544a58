#pragma once

#include "framelens/store/library.h"
#include "src/cli/command.h"

namespace framelens::cli {

/// "ID": any number of ids, lists of ids and queries.
Parameter selectionParameter();

/// Every session that one of those words names, once, in the order given. Throws Error for a
/// word that is neither, and for a query that matches nothing.
std::vector<SessionId> selectedSessions(const Arguments& arguments, const store::Library& library);

} // namespace framelens::cli
