#pragma once

#include <filesystem>
#include <vector>

namespace framelens::ui {

/// Opens the window on a library, imports `paths`, and returns the exit status when it is closed.
int runWindow(char* programName, const std::filesystem::path& library,
              const std::vector<std::filesystem::path>& paths);

} // namespace framelens::ui
