#include "src/importers/archive/archive_reader.h"

#include "src/importers/text/sample.h"

#include <archive.h>
#include <archive_entry.h>

#include <new>

namespace framelens::importers {

ArchiveReader::Utf8Locale::Utf8Locale()
    : m_own(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), m_previous(uselocale(m_own)) {}

ArchiveReader::Utf8Locale::~Utf8Locale() {
    uselocale(m_previous);
    if (m_own != nullptr) {
        freelocale(m_own);
    }
}

ArchiveReader::ArchiveReader(Faults& faults, const Task& task)
    : m_faults(faults),
      m_bytes(faults, task),
      m_piece(ByteSource::chunkSize, '\0'),
      m_archive(archive_read_new(), archive_read_free) {
    if (!m_archive) {
        throw std::bad_alloc();
    }
    const std::string start = Sample::of(faults.file()).bytes;
    if (start.starts_with("PK\x05\x06")) {
        faults.refuse("The archive is empty.", "Pack the captures again.");
    }
    int status = ARCHIVE_OK;
    if (start.starts_with("PK\x03\x04") || start.starts_with("PK\x07\x08")) {
        // Only its directory, at the end, shows that a zip file is whole.
        archive_read_support_format_zip_seekable(m_archive.get());
        status = archive_read_open_filename(m_archive.get(), faults.file().c_str(), m_piece.size());
    } else {
        status = openStream();
    }
    if (status != ARCHIVE_OK) {
        refuseDamaged();
    }
}

/// gzip is left to ByteSource, since libarchive does not verify its checksum.
int ArchiveReader::openStream() {
    archive* reader = m_archive.get();
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_zstd(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_raw(reader);
    // So it reads on to the checksum, past the mark that ends the members.
    archive_read_set_options(reader, "tar:read_concatenated_archives");
    const auto supply = [](archive* /*reader*/, void* data, const void** chunk) -> la_ssize_t {
        auto& self = *static_cast<ArchiveReader*>(data);
        try {
            self.m_bytes.read(self.m_chunk);
        } catch (...) {
            self.m_failure = std::current_exception();
            return ARCHIVE_FATAL;
        }
        *chunk = self.m_chunk.data();
        return std::ssize(self.m_chunk);
    };
    return archive_read_open(reader, this, nullptr, supply, nullptr);
}

std::optional<Member> ArchiveReader::next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(m_archive.get(), &entry);
    const bool failed = m_failure || m_bytes.isTruncated();
    if (status == ARCHIVE_EOF && !failed) {
        return std::nullopt;
    }
    if (failed || (status != ARCHIVE_OK && status != ARCHIVE_WARN) ||
        archive_entry_pathname(entry) == nullptr ||
        (isOneFile() && archive_filter_code(m_archive.get(), 0) == ARCHIVE_FILTER_NONE)) {
        refuseDamaged();
    }
    if (archive_entry_is_encrypted(entry) != 0) {
        m_faults.refuse("The archive is encrypted.",
                        "Unpack it with its password, and import what is inside.");
    }
    Member member{.name = archive_entry_pathname(entry),
                  .statedSize = static_cast<std::uint64_t>(archive_entry_size(entry))};
    if (const char* target = archive_entry_hardlink(entry)) {
        member.kind = Member::Kind::HardLink;
        member.target = target;
    } else if (archive_entry_filetype(entry) == AE_IFDIR || member.name.ends_with('\\')) {
        member.kind = Member::Kind::Folder;
    } else if (archive_entry_filetype(entry) != AE_IFREG) {
        member.kind = Member::Kind::Other;
    }
    return member;
}

std::string_view ArchiveReader::read() {
    const la_ssize_t size = archive_read_data(m_archive.get(), m_piece.data(), m_piece.size());
    if (size < 0) {
        refuseDamaged();
    }
    return {m_piece.data(), static_cast<std::size_t>(size)};
}

bool ArchiveReader::isOneFile() const {
    return archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW;
}

bool ArchiveReader::hasDirectory() const {
    return archive_format(m_archive.get()) == ARCHIVE_FORMAT_ZIP;
}

void ArchiveReader::refuseDamaged() const {
    if (m_failure) {
        std::rethrow_exception(m_failure);
    }
    const char* detail = archive_error_string(m_archive.get());
    if (detail != nullptr && std::string_view(detail).starts_with("Unsupported ZIP compression")) {
        m_faults.refuse("The archive is compressed by a method that FrameLens does not read.",
                        "Unpack it, and import what is inside.");
    }
    m_faults.refuse("The archive is damaged or cut short.", "Copy or download it again.");
}

} // namespace framelens::importers
