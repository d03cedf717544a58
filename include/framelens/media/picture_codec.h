#pragma once

#include "framelens/core/picture.h"

#include <optional>

namespace framelens::media {

/// Decodes a PNG, JPEG or WebP, reduced to fit `limit` if one is given. Throws Error.
Picture decodePicture(const Bytes& encoded, std::optional<Size> limit = {});

Bytes encodePng(const Picture& picture);
Bytes encodeJpeg(const Picture& picture);

} // namespace framelens::media
