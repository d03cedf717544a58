#pragma once

#include "src/vision/scenes/events.h"

// What the screen looks like whenever it comes to rest.
namespace framelens::vision::scenes {

struct Screen {
    FrameNumber frame = 0;
    std::vector<std::uint8_t> shades; ///< The mean luma of each block that counts.
    std::size_t headerBlocks = 0;     ///< The first shades are where a title bar would be.
    double detail = 0;                ///< The share of the body that holds text or pictures.
    bool titled = false;              ///< The header holds some.

    bool isBlank() const;
    /// No more than a logo, a spinner, a line of text or a skeleton's grey boxes.
    bool isSparse() const;
    bool isSplash() const { return isSparse() && !titled; }
};

/// The share of the picture that differs.
double difference(const Screen& a, const Screen& b);

/// Whether `after` is the same page with more on it.
bool fillsIn(const Screen& before, const Screen& after);

class Screens {
public:
    Screens(const Stage& stage, const std::vector<Change>& changes, const Task& task);

    /// The screen last at rest before this frame.
    const Screen& before(FrameNumber frame) const;

    /// The screen on which a change in this frame comes to rest.
    const Screen& after(FrameNumber frame) const;

    /// Leaves out each movement that has no sharp step and after which the screen looks as it did
    /// before: an encoder that sharpens the picture, or a new palette in a GIF.
    void dropIdleMovements(const Stage& stage, std::vector<Change>& changes) const;

private:
    std::vector<Screen> m_screens;
};

/// Changes that are no further apart than this are one movement.
inline constexpr Nanos shortestRest = 250ms;

} // namespace framelens::vision::scenes
