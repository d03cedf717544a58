#pragma once

#include "src/importers/text/byte_source.h"

#include <clocale>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct archive; // NOLINT(readability-identifier-naming): the name is libarchive's.

namespace framelens::importers {

struct Member {
    enum class Kind { File, Folder, HardLink, Other };

    Kind kind = Kind::File;
    std::string name;             ///< As it is stored.
    std::string target;           ///< Of a hard link.
    std::uint64_t statedSize = 0; ///< 0 if there is none. It may be untrue.
};

/// The members of `faults.file()` in order, with every checksum verified. Refuses an archive that
/// is encrypted or damaged. It must stay on the thread that made it.
class ArchiveReader {
public:
    ArchiveReader(Faults& faults, const Task& task);

    std::optional<Member> next();

    /// The next piece of the current member, until the next call; empty at its end.
    std::string_view read();

    /// After next(): whether this is no archive, but one compressed file.
    bool isOneFile() const;

    /// After next(): whether the members can be listed without unpacking them.
    bool hasDirectory() const;

private:
    /// libarchive gives names in the thread's encoding, and none if that cannot hold them.
    class Utf8Locale {
    public:
        Utf8Locale();
        ~Utf8Locale();
        Utf8Locale(const Utf8Locale&) = delete;
        Utf8Locale& operator=(const Utf8Locale&) = delete;

    private:
        locale_t m_own;
        locale_t m_previous;
    };

    int openStream();
    [[noreturn]] void refuseDamaged() const;

    Faults& m_faults;
    Utf8Locale m_locale;
    ByteSource m_bytes;
    std::string m_chunk;
    std::string m_piece;
    std::exception_ptr m_failure; ///< Of m_bytes, since it may not pass through libarchive.
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

} // namespace framelens::importers
