#pragma once

#include "framelens/app/record.h"
#include "src/cli/command.h"

namespace framelens::cli {

/// Runs the recorder, says how it goes and what it warns of, and takes keys or lines for markers.
app::Recorded runInTerminal(app::Recorder& recorder, const Invocation& call);

} // namespace framelens::cli
