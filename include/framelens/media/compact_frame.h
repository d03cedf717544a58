#pragma once

#include "framelens/core/picture.h"

#include <memory>

namespace framelens::media {

/// A rectangle of whole pixels.
struct Region {
    int x = 0;
    int y = 0;
    Size size;
};

/// A frame kept for display: reduced to the size shown, at well under half the bytes of a Picture.
/// Cheap to copy, and safe to read from any thread.
class CompactFrame {
public:
    struct Data;
    explicit CompactFrame(std::shared_ptr<const Data> data);

    /// Upright.
    Size size() const;
    std::size_t bytes() const;

    /// A part that lies inside size(), pixel for pixel. Quick enough for every step of a drag.
    Picture picture(const Region& part) const;

private:
    std::shared_ptr<const Data> m_data;
};

} // namespace framelens::media
