#pragma once

#include "framelens/core/picture.h"

namespace framelens::ui {

struct Difference {
    Picture picture;
    bool isEmpty = true; ///< Nothing changed by more than an encoder's noise.
};

/// `now` in dim grey, with `highlight` wherever it differs from `before`, which has the same size.
/// A faint change is lit as brightly as a strong one.
Difference highlightChanges(const Picture& before, Picture now, std::uint32_t highlight);

} // namespace framelens::ui
