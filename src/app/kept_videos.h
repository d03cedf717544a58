#pragma once

#include "framelens/importers/unpacked.h"
#include "framelens/store/library.h"

// Videos that came inside a bundle or an archive, and so are kept in a folder beside the library.
namespace framelens::app {

std::filesystem::path keptVideosFolder(const store::Library& library);

/// Made from the fingerprint: no character of it comes from the bundle or archive.
std::string keptVideoName(const Video& video);

/// Points a session on its way into the library at a lasting copy of its video, if that is a
/// temporary file. The copy goes with this object, unless a stored session uses it by then.
class KeptVideo {
public:
    /// Throws Error.
    KeptVideo(const store::Library& library, store::NewSession& incoming,
              const importers::Unpacked& unpacked, const Task& task);
    ~KeptVideo();
    KeptVideo(const KeptVideo&) = delete;
    KeptVideo& operator=(const KeptVideo&) = delete;

private:
    const store::Library& m_library;
    std::string m_fingerprint;
    std::filesystem::path m_copy; ///< Empty unless this object made it.
};

} // namespace framelens::app
