#pragma once

#include "framelens/core/picture.h"
#include "framelens/core/task.h"

#include <functional>

namespace framelens::report {

struct Document;

/// Laying out pages needs fonts, which the engine does not have; main() supplies this.
using PdfRenderer = std::function<Bytes(const Document&, const Task&)>;

} // namespace framelens::report
