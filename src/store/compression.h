#pragma once

#include "framelens/core/picture.h"

namespace framelens::store {

/// One Zstandard frame, with a checksum.
Bytes compress(const Bytes& plain);

/// Throws Damage if `packed` is altered, or claims to hold more than `limit` bytes.
Bytes decompress(const Bytes& packed, std::size_t limit);

} // namespace framelens::store
