#pragma once

#include "framelens/importers/importers.h"

#include <string>
#include <string_view>
#include <vector>

namespace framelens::test {

/// Takes files named *.mp4 for videos.
importers::Discovery discover(const std::filesystem::path& path);

/// The one session at `path`, whose streams are checked to keep their invariants.
SessionContent readPath(const std::filesystem::path& path, std::string_view format = {});

/// The sessions of a file that holds several runs.
std::vector<Session> readRunsIn(std::string_view content);

Session readText(std::string_view content, std::string_view format = {});

/// Fails the test if the input is accepted.
Problem refusalOf(std::string_view content, std::string_view format = {});
Problem refusalOfPath(const std::filesystem::path& path);

const Stream& mainStream(const Session& session);
std::vector<double> millis(const std::vector<Nanos>& times);
std::vector<double> frameMillis(const Session& session);
/// Fails the test if there is none.
Counter counterNamed(const Session& session, std::string_view name);
std::string fact(const Session& session, std::string_view name);
std::string warnings(const Session& session);
std::string repeated(std::string_view text, int count);

using Millis = std::vector<double>;

} // namespace framelens::test
