#include "src/cli/library_access.h"

#include "framelens/app/import.h"
#include "framelens/app/video.h"

#include <limits>

namespace framelens::cli {

Parameter idParameter() {
    return {"ID", Parameter::Required, "", "A session's id, as list shows it"};
}

Parameter videoOrIdParameter() {
    return {"VIDEO", Parameter::Required, "", "A video file, or the id of a session with a video"};
}

bool pathExists(const std::filesystem::path& path) {
    // One that cannot be looked at counts, so that opening it can say why.
    std::error_code error;
    return std::filesystem::status(path, error).type() != std::filesystem::file_type::not_found;
}

std::filesystem::path libraryFile(const Arguments& arguments) {
    const std::optional<std::string> named = arguments.text("--library");
    if (named && named->empty()) {
        arguments.refuse("--library", "a file name");
    }
    return named ? std::filesystem::path(*named) : app::defaultLibraryFile();
}

std::filesystem::path existingLibraryFile(const Arguments& arguments) {
    std::filesystem::path file = libraryFile(arguments);
    if (!pathExists(file)) {
        throw Error({.file = file,
                     .cause = "There is no library here.",
                     .remedy = "Import a session first, or name another file with --library."});
    }
    return file;
}

store::Library openExistingLibrary(const Arguments& arguments) {
    return store::Library(existingLibraryFile(arguments));
}

SessionId sessionIdOf(const Arguments& arguments, std::string_view name) {
    return SessionId{arguments.integer(name, 1, std::numeric_limits<std::int64_t>::max()).value()};
}

SessionId sessionIdOf(const std::string& word) {
    Arguments arguments;
    arguments.set("ID", {word});
    return sessionIdOf(arguments);
}

bool namesSession(const std::string& word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos &&
           (!pathExists(word) || std::filesystem::is_directory(word));
}

std::optional<Problem> relinkProblem(const Session& session) {
    std::optional<Problem> problem =
        session.video ? app::videoFileProblem(*session.video) : std::nullopt;
    if (problem) {
        problem->remedy = "Put the original back, or say where it is with \"framelens edit " +
                          idText(session.id) + " --relink FILE\".";
    }
    return problem;
}

Session requireVideoInPlace(const store::Library& library, const Arguments& arguments) {
    Session session = library.reload({.id = sessionIdOf(arguments, "VIDEO")});
    app::videoOf(session); // Refuses a session without one.
    if (const std::optional<Problem> problem = relinkProblem(session)) {
        throw Error(*problem);
    }
    return session;
}

std::string idText(SessionId id) {
    return std::to_string(static_cast<std::int64_t>(id));
}

} // namespace framelens::cli
