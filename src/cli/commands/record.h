#pragma once

#include "framelens/app/record.h"
#include "src/cli/command.h"

namespace framelens::cli {

Command recordCommand();

/// From --package, --serial, --output and the labels. Throws Error.
app::RecordTarget recordTargetOf(const Arguments& arguments);

} // namespace framelens::cli
