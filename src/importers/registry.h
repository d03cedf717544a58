#pragma once

#include "src/importers/importer.h"

namespace framelens::importers {

/// Null if no importer recognises the file.
const Importer* importerFor(const Sample& sample);

/// Throws Error, listing the ids, if there is none.
const Importer& importerWithId(std::string_view id);

} // namespace framelens::importers
