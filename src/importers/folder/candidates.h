#pragma once

#include "framelens/importers/importers.h"
#include "src/importers/folder/folder_listing.h"
#include "src/importers/intake.h"

namespace framelens::importers {

/// As discover() takes them; the last two may be empty.
struct FileTests {
    FileTest isVideo;
    FileTest isOffLimits;
    FileTest isBundle;
};

/// The files of one folder that a session can be made of.
struct Candidates {
    using Files = std::vector<std::filesystem::path>;

    Files captures;
    Files videos;
    Files withLogs; ///< The captures, before logcat files were set aside.
    std::vector<Problem> suspects;
    Files archives; ///< Unpacked.
    Files shut;     ///< Archives that are not.
    Files others;
    std::vector<Problem> traffic; ///< What to say of each, if no one session takes it.
    Files pictures;
    bool hasGameBenchParts = false;
};

/// Sorts a folder's files by their content. Bundles and what is left out go to `found`.
Candidates candidatesIn(const FolderListing& listing, const FileTests& tests, Intake& intake,
                        Discovery& found, const Task& task);

/// Whether Intake::unpack is needed to read it.
bool isPacked(const Sample& sample);

/// The one folder that an archive's files are wrapped in, if they are.
std::filesystem::path unwrapped(const std::filesystem::path& folder);

void skipUnreadable(const Error& refusal, Discovery& found);

} // namespace framelens::importers
