#pragma once

#include "framelens/core/time.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a frame log says, in session time: 0 is the start of the capture's first frame.
namespace framelens {

/// How a still screen is read: in a game it is a freeze, in an app it is idle time.
enum class Profile { Game, App };

std::string_view profileName(Profile profile);
std::optional<Profile> profileNamed(std::string_view name);

/// Values read at moments that never go back.
struct Series {
    std::vector<Nanos> times;
    std::vector<double> values;

    bool operator==(const Series&) const = default;
};

/// A resource figure. Each value holds until the next.
struct Counter {
    std::string name;
    std::string unit; ///< Empty when the source gives none.
    Series readings;

    bool operator==(const Counter&) const = default;
};

/// The display's refresh period from a moment on.
struct RefreshChange {
    Nanos from{};
    Nanos period{};

    bool operator==(const RefreshChange&) const = default;
};

/// Stands in `Stream::drawTimes` for a frame whose draw time was not recorded.
inline constexpr Nanos unknownDrawTime{-1};

/// The frames of one swap chain, layer or window.
///
/// Frame i covers (ends[i] - frameTimes[i], ends[i]], and frame times are never negative. The
/// frames and the `lost` ranges together cover span() exactly once. A source that logs samples
/// has no frames and fills `fpsReadings` instead.
struct Stream {
    std::string name; ///< Unique in its capture.
    std::vector<Nanos> ends;
    std::vector<Nanos> frameTimes;
    std::vector<Nanos> drawTimes;      ///< One per frame, or none.
    std::vector<std::uint8_t> dropped; ///< 1 for a frame never displayed. One per frame, or none.
    /// Android's own mask of why a frame was late; 1 is none. One per frame, or none.
    std::vector<std::uint32_t> jankCauses;
    std::vector<TimeRange> lost; ///< Holes in the capture, in order.
    Series fpsReadings;          ///< Each reading belongs to the second that it falls in.
    Nanos samplingStart{};       ///< Where the first reading's interval begins.
    /// As the capture states it, in order; the first also holds before its `from`. May be empty.
    std::vector<RefreshChange> refresh;

    bool isSampled() const { return ends.empty(); }
    TimeRange span() const;

    bool operator==(const Stream&) const = default;
};

/// Something that a source says about itself, such as {"GPU", "GeForce RTX 2080 Ti"}.
struct Fact {
    std::string name;
    std::string value;

    bool operator==(const Fact&) const = default;
};

struct Capture {
    std::vector<Stream> streams; ///< At least one, and none empty. The default stream is first.
    Profile defaultProfile = Profile::Game;
    std::vector<Counter> counters;
    /// The source's own clock at session time 0, where it has one.
    std::optional<Nanos> clockOrigin;

    bool operator==(const Capture&) const = default;
};

} // namespace framelens
