#pragma once

#include "framelens/core/error.h"
#include "framelens/store/library.h"
#include "src/cli/command.h"

#include <filesystem>

namespace framelens::cli {

Parameter idParameter();

/// "VIDEO", which namesSession() tells apart.
Parameter videoOrIdParameter();

bool pathExists(const std::filesystem::path& path);

/// From --library, else the default one.
std::filesystem::path libraryFile(const Arguments& arguments);

/// These throw Error instead of creating a library.
std::filesystem::path existingLibraryFile(const Arguments& arguments);
store::Library openExistingLibrary(const Arguments& arguments);

/// Throws Error unless the parameter is a possible id.
SessionId sessionIdOf(const Arguments& arguments, std::string_view name = "ID");

/// Throws Error unless the word is a possible id.
SessionId sessionIdOf(const std::string& word);

/// Whether a word that may name either names a session: it is all digits, and no file has that
/// name.
bool namesSession(const std::string& word);

/// Why a stored session's video cannot be read, with the command that relinks it.
std::optional<Problem> relinkProblem(const Session& session);

/// The session that VIDEO names, without its frames. Throws Error if its video is not in place.
Session requireVideoInPlace(const store::Library& library, const Arguments& arguments);

std::string idText(SessionId id);

} // namespace framelens::cli
