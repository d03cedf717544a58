#pragma once

#include "framelens/core/task.h"
#include "src/importers/faults.h"

#include <cstdint>
#include <memory>
#include <string>

struct gzFile_s; // NOLINT(readability-identifier-naming): the name is zlib's.

namespace framelens::importers {

/// The bytes of `faults.file()` in chunks, unpacked if it is gzip.
class ByteSource {
public:
    static constexpr std::size_t chunkSize = std::size_t{64} * 1024;

    /// Refuses anything but a regular file that can be read.
    ByteSource(Faults& faults, Task task);

    /// Replaces `chunk` with the next `chunkSize` bytes, or with fewer at the end of the file.
    /// Reports progress, and may throw Cancelled.
    void read(std::string& chunk);

    /// Whether the end turned out to be that of a gzip file that was cut short.
    bool isTruncated() const { return m_truncated; }

private:
    struct Closer {
        void operator()(gzFile_s* file) const;
    };

    void checkForErrors();

    Faults& m_faults;
    Task m_task;
    std::unique_ptr<gzFile_s, Closer> m_file;
    std::uintmax_t m_size = 0;
    bool m_truncated = false;
};

} // namespace framelens::importers
