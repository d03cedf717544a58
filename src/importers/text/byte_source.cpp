#include "src/importers/text/byte_source.h"

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

namespace framelens::importers {
namespace {

constexpr std::uintmax_t largestFile = std::uintmax_t{32} << 30U;

[[noreturn]] void refuseTooLarge(const Faults& faults) {
    faults.refuse("The capture is over " + std::to_string(largestFile >> 30U) + " GiB.",
                  "Split it, or record a shorter one.");
}

[[noreturn]] void refuseUnreadable(const Faults& faults, std::error_code error) {
    if (error == std::errc::no_such_file_or_directory) {
        faults.refuse("There is no such file or folder.", "Check the path.");
    }
    faults.refuse("The file cannot be read (" + error.message() + ").",
                  "Check its permissions and the disk that it is on.");
}

} // namespace

void ByteSource::Closer::operator()(gzFile_s* file) const {
    gzclose(file);
}

ByteSource::ByteSource(Faults& faults, Task task) : m_faults(faults), m_task(std::move(task)) {
    std::error_code error;
    const bool regular = std::filesystem::is_regular_file(faults.file(), error);
    if (error) {
        refuseUnreadable(faults, error);
    }
    if (!regular) {
        faults.refuse("This is not an ordinary file.", "Save the capture to a file first.");
    }
    m_size = std::filesystem::file_size(faults.file(), error);
    m_file.reset(gzopen(faults.file().c_str(), "rbe"));
    if (!m_file) {
        refuseUnreadable(faults, {errno, std::generic_category()});
    }
}

void ByteSource::read(std::string& chunk) {
    m_task.report(static_cast<double>(gzoffset(m_file.get())) /
                  static_cast<double>(std::max<std::uintmax_t>(m_size, 1)));
    // The first chunk is given in any case, to tell a capture from a video, which may be larger.
    const auto unpacked = static_cast<std::uintmax_t>(gztell(m_file.get()));
    if (unpacked > 0 && std::max(m_size, unpacked) > largestFile) {
        refuseTooLarge(m_faults);
    }
    chunk.resize(chunkSize);
    const int count = gzread(m_file.get(), chunk.data(), chunkSize);
    if (std::cmp_less(count, chunkSize)) {
        checkForErrors();
        chunk.resize(std::max(count, 0));
    }
}

void ByteSource::checkForErrors() {
    int status = Z_OK;
    gzerror(m_file.get(), &status);
    if (status == Z_BUF_ERROR) {
        m_truncated = true;
        m_faults.warn("The gzip file is cut short; only the part that unpacks was read.");
    } else if (status == Z_ERRNO) {
        refuseUnreadable(m_faults, {errno, std::generic_category()});
    } else if (status != Z_OK) {
        m_faults.refuse("The gzip file is damaged.", "Copy or compress the capture again.");
    }
}

} // namespace framelens::importers
