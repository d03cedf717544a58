#pragma once

#include "framelens/store/library.h"

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

namespace framelens::store {

class Database;

/// The name of the Fact of a session that came with only a range's screenshots. It keeps the whole
/// session's fingerprint, so that it never counts twice, and gains the others when they come.
inline constexpr std::string_view excerptFact = "Excerpt";

/// A file of whole sessions, checked and unpacked into a temporary library. The file itself is
/// only read. Every call throws Error on failure.
class Bundle {
public:
    /// By content, so also a damaged or newer one. Never ask it of a library that is open.
    static bool recognises(const std::filesystem::path& file);

    /// Writes these sessions and the files of `videos`; both must be without repeats. Refuses to
    /// replace a database that is no bundle. A failure leaves an existing file whole.
    static void write(const Library& library, std::span<const SessionId> ids,
                      std::span<const Video> videos, const std::filesystem::path& file,
                      const Task& task = {}, const std::string& cover = {});

    /// As write(), for one session with the screenshots that show `range` and with `view`.
    /// Returns how many screenshots those are.
    static std::size_t writeExcerpt(const Library& library, SessionId id, TimeRange range,
                                    const ViewState& view, std::span<const Video> videos,
                                    const std::filesystem::path& file, const Task& task = {});

    /// Refuses a file that is damaged, cut short or from a newer FrameLens.
    explicit Bundle(const std::filesystem::path& file, const Task& task = {});
    ~Bundle();
    Bundle(const Bundle&) = delete;
    Bundle& operator=(const Bundle&) = delete;

    const std::filesystem::path& file() const;

    /// What its writer said of the sessions as a whole; usually empty.
    const std::string& cover() const;

    /// The temporary library. It goes with this object, as does all else in its folder.
    Library& sessions();

    bool holds(const Video& video) const;
    /// Writes a video that it holds, all or nothing.
    void extract(const Video& video, const std::filesystem::path& file,
                 const Task& task = {}) const;

    /// Copies one of sessions() whole. If `library` has that content already, it gains only the
    /// video's analyses, thumbnails and screenshots that it lacks, and an excerpt's view. Both then
    /// number the frames alike.
    Added addTo(Library& library, SessionId id, const Task& task = {});

private:
    static Database& databaseOf(const Library& library);

    struct Contents;
    std::unique_ptr<Contents> m_contents;
};

} // namespace framelens::store
