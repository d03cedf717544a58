#pragma once

#include "framelens/core/error.h"
#include "framelens/core/session.h"
#include "framelens/core/task.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Turns files and folders into sessions. Formats are told apart by content, never by name.
namespace framelens::importers {

class Unpacked;
struct ColumnMapping;
struct TableOptions;

struct FormatInfo {
    std::string_view id;   ///< "presentmon"
    std::string_view name; ///< "PresentMon"
};

std::vector<FormatInfo> formats();

/// The name of an importer's id or of "video"; an unknown id is returned as it is.
std::string formatName(std::string_view id);

using FileTest = std::function<bool(const std::filesystem::path&)>;

/// The files of one session: a capture, a video or both. All paths are absolute.
struct Source {
    /// The one file, or the session folder, as people know it: it may lead into an archive.
    std::filesystem::path path;
    std::optional<std::filesystem::path> capture;
    std::optional<std::filesystem::path> video;
    bool isFolder = false;
    /// For one of several files in a folder: the app and version that the folders' names suggest.
    Labels folderLabels;
    std::filesystem::path folder;                 ///< Where a session folder can be read.
    std::shared_ptr<const Unpacked> unpacked;     ///< Keeps the files that came out of archives.
    std::shared_ptr<const ColumnMapping> mapping; ///< If the capture is read by one.
};

struct Discovery {
    std::vector<Source> sources;
    std::vector<Problem> skipped; ///< Files in a folder that belong to no session, and why.
    /// Files of `skipped`, and logs of `sources`, that look like runs gone wrong.
    std::vector<Problem> failedRuns;
    std::vector<std::filesystem::path> bundles;
    std::shared_ptr<const Unpacked> unpacked; ///< Keeps the files that came out of archives.
};

/// Finds the sessions in a file, a session folder or a folder or archive of those, without
/// reading them whole. Throws Error if `path` cannot be read or is a folder with no session in it.
/// `isVideo` comes from the caller, since this module decodes none. A file in a folder that
/// `isOffLimits` is passed over without being opened. A file that `isBundle` is only listed.
Discovery discover(const std::filesystem::path& path, const FileTest& isVideo,
                   const Task& task = {}, const FileTest& isOffLimits = {},
                   const FileTest& isBundle = {}, const TableOptions* tables = nullptr);

/// Reads all of a source but its video: `session.video` is left null. There is one session, unless
/// the capture file holds several runs.
/// `format` forces an importer by id; empty recognises it. Throws Error.
std::vector<SessionContent> read(const Source& source, std::string_view format = {},
                                 const Task& task = {});

} // namespace framelens::importers
