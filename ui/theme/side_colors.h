#pragma once

#include "ui/theme/theme.h"

#include <array>

namespace framelens::ui::theme {

/// The colour of a comparison's side; 0 is the baseline. None is amber, red or green, which have
/// meanings of their own.
inline QColor sideColor(std::size_t side, Scheme in = scheme()) {
    constexpr std::array<QRgb, 5> dark{0x4c9aff, 0xb189f9, 0x3cc8d8, 0xf08ad0, 0xb4bcc9};
    constexpr std::array<QRgb, 5> light{0x1668dc, 0x7743d6, 0x0a7f8f, 0xb5308a, 0x5d6778};
    return (in == Scheme::Dark ? dark : light).at(side % dark.size());
}

} // namespace framelens::ui::theme
