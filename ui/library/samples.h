#pragma once

namespace framelens::ui {

class LibraryState;

/// Imports the sessions that ship inside the program. Their files are first written to the user's
/// data folder, where the videos then stay.
void importSamples(LibraryState& library);

} // namespace framelens::ui
