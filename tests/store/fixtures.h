#pragma once

#include "framelens/store/library.h"
#include "tests/support/temp_folder.h"

#include <cstdint>
#include <string>

namespace framelens::test {

/// A session with every optional part but screenshots, different for each seed.
store::NewSession randomSession(unsigned seed, int frames = 200);

/// Adds screenshot files, whose bytes are `content` and their number.
void addScreenshots(store::NewSession& session, const TempFolder& folder, int count,
                    const std::string& content = "picture ");

/// A video whose frames have these timestamps, in milliseconds.
VideoIndex indexOf(const std::vector<std::int64_t>& stamps);

/// As another program would: on a connection of its own, without foreign keys.
void runSql(const std::filesystem::path& file, const std::string& script);
std::string askSql(const std::filesystem::path& file, const std::string& query);

/// The number of rows in all of the tables that hold sessions.
int countRows(const std::filesystem::path& file);

} // namespace framelens::test
