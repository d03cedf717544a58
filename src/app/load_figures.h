#pragma once

#include "framelens/app/load.h"
#include "src/app/load_pictures.h"

namespace framelens::app {

/// The number of the white picture that a Chrome trace starts with.
inline constexpr FrameNumber blankFrame = -1;

/// sessionTimeOf() for many frames, and for `blankFrame`. The session must outlive it.
class FrameClock {
public:
    explicit FrameClock(const Session& session);

    Nanos timeOf(FrameNumber frame) const;

private:
    const Session& m_session;
    double m_timeScale;
};

/// Whether the load has the white picture before its first screenshot.
bool startsBlank(const Session& session, const LoadSpan& span);

/// All that a load depends on besides its frames and the session's content.
std::string loadBasisOf(const Annotations& annotations);

/// Works out every metric from the pictures of `span`.
SceneLoad loadFrom(LoadPictures& pictures, const LoadPictures::Source& source,
                   const Session& session, const LoadSpan& span, const Task& task);

} // namespace framelens::app
